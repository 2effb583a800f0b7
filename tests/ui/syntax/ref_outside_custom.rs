use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $x ref($x) `>`")] //~ `ref` is only for
struct A { x: i32 }

fn main() {}
