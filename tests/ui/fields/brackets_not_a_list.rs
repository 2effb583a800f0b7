use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(#[attr(brackets = "[]")] i32); //~ is for a `Vec`

fn main() {}
