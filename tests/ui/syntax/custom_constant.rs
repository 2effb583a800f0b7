use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` custom<X>($x, \"1 +\") `>`")] //~ is not a Rust expression
struct A { x: i32 }

fn main() {}
