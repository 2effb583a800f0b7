use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` (`x` $x^ `>`")] //~ at the end of the group
struct A { x: Option<i32> }

fn main() {}
