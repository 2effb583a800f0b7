use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", traits = Pure)] //~ names in parentheses
struct A {}

fn main() {}
