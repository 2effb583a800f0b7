use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<T> { x: T } //~ generic only over its context

fn main() {}
