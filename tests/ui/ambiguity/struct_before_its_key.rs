use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` struct($a) `a` $b `>`")] //~ another key
struct A { a: Option<i32>, b: i32 }

fn main() {}
