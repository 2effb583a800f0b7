use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "$a `:` operands attr-dict")] //~ `$a` is given twice
struct A<'c> {
    #[op(operand)]
    a: Vec<IndexType<'c>>,
}

fn main() {}
