use attrium::prelude::*;

attrium::dialect! { D = "d" { atributes: [A] } } //~ did you mean `attributes`?

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn main() {}
