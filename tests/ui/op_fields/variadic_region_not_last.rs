use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {
    #[op(region)]
    cases: Vec<attrium::ir::RegionId>, //~ only the last region
    #[op(region)]
    body: attrium::ir::RegionId,
}

fn main() {}
