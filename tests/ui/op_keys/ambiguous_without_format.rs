use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", ambiguous)] //~ is about a format
struct A {}

fn main() {}
