use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", type_with = ty)] //~ does not give an attribute's type
struct A(i32);

fn ty(a: &A, _: &Context) -> i32 { a.0 }

fn main() {}
