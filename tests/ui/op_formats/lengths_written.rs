use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "$a $n attr-dict")] //~ follows from its operands
struct A<'c> {
    #[op(operand, segments = n)]
    a: Vec<Vec<IndexType<'c>>>,
    n: &'c [i32],
}

fn main() {}
