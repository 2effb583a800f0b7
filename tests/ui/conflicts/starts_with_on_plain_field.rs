use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(starts_with = "integer")] //~ has no effect
    x: i32,
}

fn main() {}
