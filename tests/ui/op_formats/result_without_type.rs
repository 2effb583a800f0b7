use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "attr-dict")] //~ never gives the type of `r`
struct A<'c> {
    #[op(result)]
    r: Ty<'c>,
}

fn main() {}
