use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(default = 2)] //~ cannot be the default
    x: BString,
}

fn main() {}
