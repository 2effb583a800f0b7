use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "type($n) attr-dict")] //~ only operands and results have types
struct A {
    n: i32,
}

fn main() {}
