use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` (`x`) : (`x` $a^)? `>`")] //~ `a` can be left out
struct A { a: Option<i32> }

fn main() {}
