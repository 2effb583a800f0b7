use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Parameter, Clone, Copy)]
#[attr(flags, separator = ", ")]
enum Bits { X = 1, Y = 2 }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(
    Flags<Bits>, //~ put it in brackets
    Flags<Bits>,
);

fn main() {}
