use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A, A] } } //~ listed twice

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn main() {}
