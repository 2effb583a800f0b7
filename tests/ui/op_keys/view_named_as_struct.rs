use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", name = A)] //~ a name of its own
struct A {}

fn main() {}
