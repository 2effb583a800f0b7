use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", fold = fold)] //~ which is not its operation
struct A<'c> {
    #[op(operand)]
    a: Ty<'c>,
    #[op(result)]
    r: Ty<'c>,
}

fn fold<'c>(_: attrium::ir::fold::Binary<'_, 'c>) -> Option<attrium::ir::fold::Folded<'c>> {
    None
}

fn main() {}
