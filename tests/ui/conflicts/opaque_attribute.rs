use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", opaque)] //~ is for `#[derive(Parameter)]`
struct A(i32);

fn main() {}
