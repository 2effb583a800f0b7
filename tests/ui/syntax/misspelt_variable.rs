use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $widht `>`")] //~ did you mean `$width`?
struct A { width: i32 }

fn main() {}
