use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "attr-dict $body")] //~ `$body` would be read as `attr-dict`
struct A {
    #[op(region)]
    body: attrium::ir::RegionId,
}

fn main() {}
