use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", no_mnemonic)] //~ this kind has a mnemonic
struct A(i32);

fn main() {}
