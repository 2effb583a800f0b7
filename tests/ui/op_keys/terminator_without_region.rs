use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", terminator = A)] //~ is about regions
struct A {}

fn main() {}
