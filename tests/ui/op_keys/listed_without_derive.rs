use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A, B] } } //~ E0308

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {}

struct B {}

fn main() {}
