use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
enum A {
    X,
    Y(Vec<u8>, u8), //~ put it in brackets
}

fn main() {}
