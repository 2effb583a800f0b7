use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {
    #[op(tagged)] //~ is for a `native` property
    a: Option<i32>,
}

fn main() {}
