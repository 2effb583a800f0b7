use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a-b", format = "attr-dict")] //~ only in the generic form
struct A {}

fn main() {}
