use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[ty(default = 1)] //~ write `#[attr(...)]`
    x: i32,
}

fn main() {}
