use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", require(f))] //~ a function and what it tests
struct A<'c> {
    #[op(operand)]
    a: Ty<'c>,
}

fn main() {}
