use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(operand, named = "x")] //~ is for results
    a: Ty<'c>,
}

fn main() {}
