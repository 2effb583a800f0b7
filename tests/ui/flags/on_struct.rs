use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", flags)] //~ is for an enum
struct A(u32);

fn main() {}
