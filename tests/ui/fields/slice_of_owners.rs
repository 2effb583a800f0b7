use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<'c> {
    x: i32,
    y: &'c [String], //~ make it a `Vec`
}

fn main() {}
