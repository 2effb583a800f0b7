use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "(`by` $n)? attr-dict")] //~ needs an anchor
struct A {
    n: Option<i32>,
}

fn main() {}
