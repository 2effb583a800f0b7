use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", name = 1)] //~ takes an identifier
struct A(i32);

fn main() {}
