use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` ($a^ `:`)? $b `>`")] //~ `a` can be left out
struct A { a: Option<u8>, b: i64 }

fn main() {}
