use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", verify = Self::verify)] //~ E0599
struct A(i32);

fn main() {}
