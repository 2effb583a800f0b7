use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
enum A {
    X(i32),
    Y(Box<A>), //~ cannot be a field
}

fn main() {}
