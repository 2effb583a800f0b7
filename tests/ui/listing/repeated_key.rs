use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [], attributes: [A] } } //~ merge the two

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn main() {}
