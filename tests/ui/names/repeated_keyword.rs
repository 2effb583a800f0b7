use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a", rename_all = "lowercase")]
enum A {
    Bf16,
    BF16, //~ already has the keyword
}

fn main() {}
