use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "$n^ attr-dict")] //~ marks the anchor of a group
struct A {
    n: Option<i32>,
}

fn main() {}
