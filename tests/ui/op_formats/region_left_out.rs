use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "attr-dict")] //~ leaves out the region `body`
struct A {
    #[op(region)]
    body: attrium::ir::RegionId,
}

fn main() {}
