use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", derive_type(r = f(a)))] //~ this field has a list
struct A<'c> {
    #[op(operand)]
    a: Vec<IndexType<'c>>,
    #[op(result)]
    r: Ty<'c>,
}

fn main() {}
