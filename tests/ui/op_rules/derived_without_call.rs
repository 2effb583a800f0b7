use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", derive_type(r = a))] //~ `derive_type(to = function(from))`
struct A<'c> {
    #[op(operand)]
    a: Ty<'c>,
    #[op(result)]
    r: Ty<'c>,
}

fn main() {}
