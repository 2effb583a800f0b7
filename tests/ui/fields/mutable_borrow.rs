use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<'c> {
    x: &'c mut [i32], //~ cannot be a field
}

fn main() {}
