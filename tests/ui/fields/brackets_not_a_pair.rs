use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(#[attr(brackets = "[")] Vec<i32>); //~ takes a pair

fn main() {}
