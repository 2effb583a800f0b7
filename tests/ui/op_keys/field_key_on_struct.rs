use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", operand)] //~ move it to a field
struct A {}

fn main() {}
