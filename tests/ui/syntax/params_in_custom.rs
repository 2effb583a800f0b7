use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` custom<All>(params) `>`")] //~ name each `$field`
struct A { x: i32 }

fn main() {}
