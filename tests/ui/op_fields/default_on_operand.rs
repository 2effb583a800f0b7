use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(operand, default)] //~ is for properties
    a: Ty<'c>,
}

fn main() {}
