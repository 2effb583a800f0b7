use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "< $x >")] //~ in backticks
struct A { x: i32 }

fn main() {}
