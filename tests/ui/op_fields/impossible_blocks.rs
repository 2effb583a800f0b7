use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {
    #[op(region, min_blocks = 2, max_blocks = 1)] //~ so many blocks and so few
    a: attrium::ir::RegionId,
}

fn main() {}
