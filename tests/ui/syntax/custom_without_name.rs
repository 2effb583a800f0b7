use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` custom<>($x) `>`")] //~ name the directive's functions
struct A { x: i32 }

fn main() {}
