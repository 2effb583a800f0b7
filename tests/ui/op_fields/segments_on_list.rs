use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(operand, segments = n)]
    a: Vec<Ty<'c>>, //~ is for lists of lists
    n: &'c [i32],
}

fn main() {}
