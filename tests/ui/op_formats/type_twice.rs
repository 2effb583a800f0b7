use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "attr-dict type($r) `,` type(results)")] //~ `type($r)` is given twice
struct A<'c> {
    #[op(result)]
    r: Ty<'c>,
}

fn main() {}
