use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "oilist($n) attr-dict")] //~ opens with a keyword
struct A {
    n: Option<i32>,
}

fn main() {}
