use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "attr-dict")] //~ leaves out the operand `a`
struct A<'c> {
    #[op(operand)]
    a: Ty<'c>,
}

fn main() {}
