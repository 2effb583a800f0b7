use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", traits(Pur))] //~ E0599
struct A {}

fn main() {}
