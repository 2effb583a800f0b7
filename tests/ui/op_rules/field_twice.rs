use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", same_shape(a, r, a))] //~ named twice
struct A<'c> {
    #[op(operand)]
    a: Ty<'c>,
    #[op(result)]
    r: Ty<'c>,
}

fn main() {}
