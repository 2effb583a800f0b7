use attrium::prelude::*;

attrium::dialect! { D { attributes: [A] } } //~ `D = "d"

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn main() {}
