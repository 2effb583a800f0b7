use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A, B] } } //~ two operations are named `d.a`

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {}

#[derive(Op)]
#[op(mnemonic = "a")]
struct B {}

fn main() {}
