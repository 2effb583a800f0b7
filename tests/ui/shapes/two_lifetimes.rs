use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<'a, 'b>(&'a str, &'b str); //~ use one lifetime

fn main() {}
