use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", summary = "An attribute")] //~ unknown key `summary`
struct A(i32);

fn main() {}
