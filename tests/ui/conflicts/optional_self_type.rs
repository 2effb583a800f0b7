use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<'c> {
    #[attr(self_type)] //~ use a plain `Ty<'c>`
    x: Option<Ty<'c>>,
}

fn main() {}
