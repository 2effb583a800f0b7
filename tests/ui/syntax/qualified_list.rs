use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` qualified($x, $y) `>`")] //~ the one field of `qualified`
struct A<'c> { x: Attr<'c>, y: Attr<'c> }

fn main() {}
