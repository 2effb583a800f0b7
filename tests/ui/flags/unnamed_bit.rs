use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a", flags)]
enum A {
    X = 1,
    All = 3, //~ give each bit a case
}

fn main() {}
