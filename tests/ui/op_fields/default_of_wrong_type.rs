use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {
    #[op(default = "one")] //~ E0308
    a: i32,
}

fn main() {}
