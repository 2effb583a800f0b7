use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", same_type(a, body))] //~ the region `body` cannot stand here
struct A<'c> {
    #[op(operand)]
    a: Ty<'c>,
    #[op(region)]
    body: attrium::ir::RegionId,
}

fn main() {}
