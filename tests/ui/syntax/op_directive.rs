use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $0 `>` attr-dict")] //~ only for operations
struct A(i32);

fn main() {}
