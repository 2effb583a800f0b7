use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "(`by` $n^ $m^)? attr-dict")] //~ has one anchor
struct A {
    n: Option<i32>,
    m: Option<i32>,
}

fn main() {}
