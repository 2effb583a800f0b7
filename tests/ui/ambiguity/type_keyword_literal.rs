use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $a `index` `>`")] //~ `a` can be left out
struct A<'c> { a: Option<Ty<'c>> }

fn main() {}
