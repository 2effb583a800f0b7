use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $ `>`")] //~ the name of a field
struct A { x: i32 }

fn main() {}
