use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [AAttr] } } //~ not its handle

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn main() {}
