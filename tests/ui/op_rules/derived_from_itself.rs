use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", derive_type(r = f(r)))] //~ cannot follow from itself
struct A<'c> {
    #[op(result)]
    r: Ty<'c>,
}

fn main() {}
