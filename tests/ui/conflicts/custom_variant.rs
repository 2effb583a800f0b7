use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
enum A {
    #[attr(format = custom)] //~ a variant cannot have
    X(i32),
}

fn main() {}
