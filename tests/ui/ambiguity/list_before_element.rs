use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $a `,` $b `>`")] //~ put it in brackets
struct A { a: Vec<i32>, b: i32 }

fn main() {}
