use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "(`,` $n^)? (`,` $m^)? attr-dict")] //~ is ambiguous
struct A {
    n: Option<i32>,
    m: Option<i32>,
}

fn main() {}
