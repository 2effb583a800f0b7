use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", implements = Area)] //~ in parentheses
struct A(i32);

fn main() {}
