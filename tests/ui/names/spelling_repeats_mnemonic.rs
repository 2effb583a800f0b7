use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", spellings = ["b", "a"])] //~ already spelled `a`
struct A(i32);

fn main() {}
