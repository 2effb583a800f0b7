use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a", flags)]
enum A {
    #[attr(rename = "8k")] //~ must be an identifier
    X = 1,
}

fn main() {}
