use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` stuct(params) `>`")] //~ did you mean `struct`?
struct A { x: i32 }

fn main() {}
