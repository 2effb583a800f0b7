use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {
    #[op(stored = f32)] //~ the integer that holds
    a: i64,
}

fn main() {}
