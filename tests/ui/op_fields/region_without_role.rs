use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {
    a: attrium::ir::RegionId, //~ add `#[op(region)]`
}

fn main() {}
