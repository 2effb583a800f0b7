use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Parameter, Clone, Copy)]
#[attr(flags)]
enum Bits { X = 1 }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(default = 1)] //~ cannot be the default
    x: Flags<Bits>,
}

fn main() {}
