use attrium::prelude::*;

attrium::dialect! { D = "d" { types: [A] } }

#[derive(Type)]
#[ty(mnemonic = "a", type_with = ty)] //~ only an attribute has a type
struct A;

fn main() {}
