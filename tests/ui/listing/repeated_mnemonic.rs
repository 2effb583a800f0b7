use attrium::prelude::*;

attrium::dialect! {
    D = "d" {
        attributes: [
            A,
            B, //~ share the mnemonic `a`
        ],
    }
}

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct B(i32);

fn main() {}
