use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(rename = "operandSegmentSizes")] //~ follows from the optional
    sizes: &'c [i32],
}

fn main() {}
