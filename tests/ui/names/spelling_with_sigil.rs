use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", spellings = ["#d.b"])] //~ a spelling is a letter
struct A(i32);

fn main() {}
