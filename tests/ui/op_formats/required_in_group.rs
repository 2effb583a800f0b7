use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "(`by` $n^)? attr-dict")] //~ is always there
struct A {
    n: i32,
}

fn main() {}
