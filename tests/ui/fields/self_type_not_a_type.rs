use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(self_type)]
    x: i32, //~ cannot be a self type
}

fn main() {}
