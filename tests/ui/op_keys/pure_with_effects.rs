use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", traits(Pure), effects(Write))] //~ has no effects
struct A {}

fn main() {}
