use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a")]
enum A {
    #[attr(default)] //~ move it to a field
    X,
}

fn main() {}
