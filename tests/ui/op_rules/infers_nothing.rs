use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", infer = f)] //~ no results to infer
struct A<'c> {
    #[op(operand)]
    a: Ty<'c>,
}

fn main() {}
