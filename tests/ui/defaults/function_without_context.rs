use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(default_with = two)] //~ E0061
    x: i32,
}

fn two() -> i32 {
    2
}

fn main() {}
