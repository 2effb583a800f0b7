use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "struct($n) attr-dict")] //~ is for attributes and types
struct A {
    n: i32,
}

fn main() {}
