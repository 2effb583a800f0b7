use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
struct A(i32); //~ add `#[attr(mnemonic = "a")]`

fn main() {}
