use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` struct($x) `,` $y `>`")] //~ cannot follow a `struct`
struct A { x: Option<i32>, y: i32 }

fn main() {}
