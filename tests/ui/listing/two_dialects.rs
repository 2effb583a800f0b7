use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }
attrium::dialect! { E = "e" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32); //~ E0283

fn main() {}
