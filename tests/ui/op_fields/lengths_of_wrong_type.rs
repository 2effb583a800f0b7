use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(operand, segments = n)]
    a: Vec<Vec<Ty<'c>>>,
    n: i32, //~ write `&'c [i32]`
}

fn main() {}
