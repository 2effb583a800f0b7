use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", default = 1)] //~ move it to a field
struct A(i32);

fn main() {}
