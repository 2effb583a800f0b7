use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(
    String,
    Option<i32>, //~ `1` can be left out
    Option<i32>,
);

fn main() {}
