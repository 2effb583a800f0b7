use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $types `=` $size `>`")] //~ would turn into a key
struct A<'c> { types: Vec<Ty<'c>>, size: u32 }

fn main() {}
