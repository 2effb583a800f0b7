use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", same_type(a, r), format = "$a attr-dict")] //~ never gives the type of `a`
struct A<'c> {
    #[op(operand)]
    a: Ty<'c>,
    #[op(result)]
    r: Ty<'c>,
}

fn main() {}
