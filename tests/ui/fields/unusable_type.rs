use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    x: i32,
    y: std::time::Duration, //~ cannot be a field
}

fn main() {}
