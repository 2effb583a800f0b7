use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(result)]
    a: Vec<Vec<Ty<'c>>>, //~ only operands
}

fn main() {}
