use attrium::prelude::*;

attrium::dialect! { D = "d" { types: [A] } } //~ move it to `attributes`

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn main() {}
