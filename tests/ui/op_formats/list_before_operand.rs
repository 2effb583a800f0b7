use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "$a `,` $b attr-dict")] //~ would be read as more of `$a`
struct A<'c> {
    #[op(operand)]
    a: Vec<IndexType<'c>>,
    #[op(operand)]
    b: IndexType<'c>,
}

fn main() {}
