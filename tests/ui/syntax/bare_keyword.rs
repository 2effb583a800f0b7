use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` size $x `>`")] //~ a keyword is written in backticks
struct A { x: i32 }

fn main() {}
