use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", verify = "check")] //~ without quotes
struct A {}

fn main() {}
