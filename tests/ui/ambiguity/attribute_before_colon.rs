use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $a `:` $b `>`")] //~ would take the `:`
struct A<'c> { a: Attr<'c>, b: Ty<'c> }

fn main() {}
