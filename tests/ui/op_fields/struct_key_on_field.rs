use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(operand, fold = f)] //~ move it to the struct
    a: Ty<'c>,
}

fn main() {}
