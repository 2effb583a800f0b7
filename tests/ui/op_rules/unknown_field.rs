use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", same_type(a, q))] //~ `q` names no field
struct A<'c> {
    #[op(operand)]
    a: Ty<'c>,
    #[op(result)]
    r: Ty<'c>,
}

fn main() {}
