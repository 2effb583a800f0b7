use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", constructor = unique)]
struct A {
    unique: bool, //~ is reserved
}

fn main() {}
