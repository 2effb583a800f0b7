use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonc = "a")] //~ did you mean `mnemonic`?
struct A(i32);

fn main() {}
