use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", verify = check)] //~ E0425
struct A {}

fn main() {}
