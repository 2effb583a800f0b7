use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(rename = "a-b")] //~ cannot be a key
    x: i32,
}

fn main() {}
