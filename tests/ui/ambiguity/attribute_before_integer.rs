use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $a $b `>`")] //~ `a` can be left out
struct A<'c> { a: Option<Attr<'c>>, b: i32 }

fn main() {}
