use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` struct(custom<Pair>($x, $y)) `>`")] //~ has one key
struct A { x: i32, y: i32 }

fn main() {}
