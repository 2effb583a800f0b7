use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Parameter, Clone, Copy)]
enum Mode { X }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    x: Flags<Mode>, //~ `#[attr(flags)]`
}

fn main() {}
