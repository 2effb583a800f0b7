use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` struct($x, params) `>`")] //~ either `params` alone
struct A { x: i32, y: i32 }

fn main() {}
