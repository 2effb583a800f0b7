use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<'c> {
    x: std::sync::Mutex<&'c str>, //~ cannot be a field
}

fn main() {}
