use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "$r attr-dict")] //~ write `type($r)`
struct A<'c> {
    #[op(result)]
    r: Ty<'c>,
}

fn main() {}
