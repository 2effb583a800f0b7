use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $a (`,` $b^)? (`,` $c^)? `>`")] //~ `b` can be left out
struct A { a: i32, b: Option<i32>, c: Option<i32> }

fn main() {}
