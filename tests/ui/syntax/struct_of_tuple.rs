use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = struct)] //~ needs a key for each field
struct A(i32, i32);

fn main() {}
