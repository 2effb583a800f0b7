use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", alias = "a", alias_with = name)] //~ keep one
struct A(i32);

fn main() {}
