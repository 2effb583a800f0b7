use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", parent())] //~ no parent at all
struct A {}

fn main() {}
