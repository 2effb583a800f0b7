use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = param)] //~ did you mean `params`?
struct A(i32);

fn main() {}
