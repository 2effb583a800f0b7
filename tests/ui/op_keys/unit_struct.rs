use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A; //~ write `struct A {}`

fn main() {}
