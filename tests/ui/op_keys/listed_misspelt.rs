use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A, Missing] } } //~ E0432

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {}

fn main() {}
