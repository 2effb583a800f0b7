use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(successor, operands = b)] //~ names no field
    to: attrium::ir::BlockId,
    #[op(operand)]
    a: Vec<IndexType<'c>>,
}

fn main() {}
