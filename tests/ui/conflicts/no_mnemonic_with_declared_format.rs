use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(no_mnemonic)] //~ add `format = custom`
struct A(i32);

fn main() {}
