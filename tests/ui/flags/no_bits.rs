use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a", flags)]
enum A {
    X = 1,
    Y = 4,
    Z, //~ states its bits
}

fn main() {}
