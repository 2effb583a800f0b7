use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", same_type(a))] //~ name at least two
struct A<'c> {
    #[op(operand)]
    a: Ty<'c>,
}

fn main() {}
