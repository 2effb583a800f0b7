use attrium::prelude::*;

#[derive(Parameter)]
#[attr(mnemonic = "a")] //~ derive `Attribute`
struct A(i32);

fn main() {}
