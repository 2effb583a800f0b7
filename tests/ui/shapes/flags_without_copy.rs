use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Parameter)]
#[attr(flags)]
enum Bits { X = 1 } //~ add `#[derive(Clone, Copy)]`

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(Flags<Bits>);

fn main() {}
