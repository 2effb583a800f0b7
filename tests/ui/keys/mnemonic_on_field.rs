use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
struct A {
    #[attr(mnemonic = "a")] //~ move it to the struct or enum
    x: i32,
}

fn main() {}
