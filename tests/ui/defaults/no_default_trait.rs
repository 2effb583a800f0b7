use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<'c> {
    #[attr(default)] //~ Default
    x: Attr<'c>,
}

fn main() {}
