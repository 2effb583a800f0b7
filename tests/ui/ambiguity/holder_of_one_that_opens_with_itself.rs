use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A, B] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "$0")] //~ can open with itself
struct A<'c>(Option<AAttr<'c>>);

#[derive(Attribute)]
#[attr(mnemonic = "b", format = "`<` $0 $1 `>`")]
struct B<'c>(AAttr<'c>, Option<AAttr<'c>>);

fn main() {}
