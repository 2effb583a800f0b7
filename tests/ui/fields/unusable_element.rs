use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    x: Vec<char>, //~ `char` cannot be a field
}

fn main() {}
