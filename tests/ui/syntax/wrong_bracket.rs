use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $x `]`")] //~ has no bracket to close
struct A { x: i32 }

fn main() {}
