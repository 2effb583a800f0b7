use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<'c> {
    x: attrium::SetOnce<'c, i32>, //~ cannot be a field
}

fn main() {}
