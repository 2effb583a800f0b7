use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` struct() `>`")] //~ expected a `$field`
struct A { x: i32 }

fn main() {}
