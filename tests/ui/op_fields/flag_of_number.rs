use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {
    #[op(flag)]
    a: i32, //~ write `bool`
}

fn main() {}
