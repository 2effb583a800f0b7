use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` ($a^)? `>`")] //~ can print nothing
struct A { a: Option<Vec<i32>> }

fn main() {}
