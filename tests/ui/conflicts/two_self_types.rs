use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<'c> {
    #[attr(self_type)]
    x: Ty<'c>,
    #[attr(self_type)] //~ has one self type
    y: Ty<'c>,
}

fn main() {}
