use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a b")] //~ a mnemonic is made of
struct A {}

fn main() {}
