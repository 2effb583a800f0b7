use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Clone, Copy)]
enum Mode { X }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    mode: Option<Mode>, //~ `Mode` cannot be a field
}

fn main() {}
