use attrium::prelude::*;

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32); //~ no dialect lists

fn main() {}
