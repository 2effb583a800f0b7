use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` (`x` $x^) `>`")] //~ expected `?`
struct A { x: Option<i32> }

fn main() {}
