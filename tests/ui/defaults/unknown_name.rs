use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(default = LEVEL)] //~ LEVEL
    x: i32,
}

fn main() {}
