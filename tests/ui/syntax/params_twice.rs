use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` params `:` params `>`")] //~ in the format twice
struct A { x: i32, y: i32 }

fn main() {}
