use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A, B] } }

#[derive(Attribute)]
#[attr(mnemonic = "b")]
struct B(i32);

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    b: B, //~ `B` cannot be a field
}

fn main() {}
