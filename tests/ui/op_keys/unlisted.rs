use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {} //~ no dialect lists this operation

fn main() {}
