use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(operand)]
    a: Option<Vec<Ty<'c>>>, //~ remove one level
}

fn main() {}
