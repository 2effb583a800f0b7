use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a", flags)]
enum A {
    X = -1, //~ do not fit a `u64`
}

fn main() {}
