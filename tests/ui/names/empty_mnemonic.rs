use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "")] //~ a mnemonic is a letter
struct A(i32);

fn main() {}
