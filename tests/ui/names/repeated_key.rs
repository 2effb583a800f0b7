use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    x: i32,
    #[attr(rename = "x")] //~ already has the key
    y: i32,
}

fn main() {}
