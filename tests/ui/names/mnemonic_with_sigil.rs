use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "#d.a")] //~ without the dialect's name
struct A(i32);

fn main() {}
