use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", verify = check)] //~ E0308
struct A {}

fn check(_: AOp<'_, '_>) -> bool {
    true
}

fn main() {}
