use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(operand, result)] //~ a field has one role
    a: Ty<'c>,
}

fn main() {}
