use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $x custom<Y>(ref($x)) `>`")] //~ parses no field
struct A { x: i32 }

fn main() {}
