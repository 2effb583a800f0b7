use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A, A] } } //~ is listed twice

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {}

fn main() {}
