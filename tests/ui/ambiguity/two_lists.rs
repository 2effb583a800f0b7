use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = params)]
struct A {
    sizes: Vec<i64>, //~ put it in brackets
    strides: Vec<i64>,
}

fn main() {}
