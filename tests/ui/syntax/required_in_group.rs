use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` (`x` $x^)? `>`")] //~ has no default
struct A { x: i32 }

fn main() {}
