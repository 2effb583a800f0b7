use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", type_with = ty)]
struct A<'c>(#[attr(is_type)] Ty<'c>); //~ has one self type

fn ty<'c>(a: &A<'c>, _: &'c Context) -> Ty<'c> { a.0 }

fn main() {}
