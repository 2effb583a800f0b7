use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "qualified($a) attr-dict")] //~ takes a property or
struct A<'c> {
    #[op(operand)]
    a: Vec<IndexType<'c>>,
}

fn main() {}
