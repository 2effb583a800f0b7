use attrium::prelude::*;

attrium::dialect! { D = "d" { attrs: [A] } } //~ unknown key `attrs`

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn main() {}
