use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", mnemonic = "b")] //~ given twice
struct A {}

fn main() {}
