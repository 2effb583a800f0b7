use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "attr-dict")] //~ does not hold the native property
struct A {
    #[op(native)]
    n: i32,
}

fn main() {}
