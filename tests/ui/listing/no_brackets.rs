use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: A } } //~ square brackets

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn main() {}
