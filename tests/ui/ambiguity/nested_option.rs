use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    x: i32,
    y: Vec<Option<Option<i32>>>, //~ `Some(None)`
}

fn main() {}
