use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
#[attr(mnemonic = "b")] //~ given twice
struct A(i32);

fn main() {}
