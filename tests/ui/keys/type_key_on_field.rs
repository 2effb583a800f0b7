use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(verify = positive)] //~ move it to the struct or enum
    x: i32,
}

fn main() {}
