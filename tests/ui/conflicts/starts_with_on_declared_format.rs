use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", starts_with = "`<`")] //~ add `format = custom`
struct A(i32);

fn main() {}
