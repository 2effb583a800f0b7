use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` (`x` $x^) : (`y` $y)? `>`")] //~ would be lost
struct A { x: Option<i32>, y: Option<i32> }

fn main() {}
