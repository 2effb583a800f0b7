use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $x `,` $colour `>`")] //~ expected one of `$x`, `$y`
struct A { x: i32, y: i32 }

fn main() {}
