use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` custom<Y>($y, ref($x)) `,` $x `>`")] //~ move the directive after it
struct A { x: i32, y: i32 }

fn main() {}
