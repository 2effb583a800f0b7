use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a" format = params)] //~ separated by commas
struct A(i32);

fn main() {}
