use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {
    #[op(flag, default = true)] //~ rules out
    a: bool,
}

fn main() {}
