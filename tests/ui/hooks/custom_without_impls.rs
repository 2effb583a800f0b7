use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = custom)] //~ needs a parser and a printer
struct A(i32);

fn main() {}
