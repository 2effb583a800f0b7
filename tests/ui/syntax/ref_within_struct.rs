use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` struct($x, custom<Y>($y, ref($x))) `>`")] //~ come in any order
struct A { x: i32, y: i32 }

fn main() {}
