use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $ty `>`")] //~ remove it from the format
struct A<'c> { #[attr(self_type)] ty: Ty<'c> }

fn main() {}
