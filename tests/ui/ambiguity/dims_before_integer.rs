use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $shape $n `>`")] //~ is a list of dimensions
struct A<'c> { shape: attrium::Dims<'c>, n: u32 }

fn main() {}
