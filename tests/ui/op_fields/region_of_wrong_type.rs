use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(region)]
    a: Ty<'c>, //~ write `RegionId`
}

fn main() {}
