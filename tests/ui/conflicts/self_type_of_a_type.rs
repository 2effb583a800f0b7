use attrium::prelude::*;

attrium::dialect! { D = "d" { types: [A] } }

#[derive(Type)]
#[ty(mnemonic = "a")]
struct A<'c> {
    #[ty(self_type)] //~ make this an ordinary field
    x: Ty<'c>,
}

fn main() {}
