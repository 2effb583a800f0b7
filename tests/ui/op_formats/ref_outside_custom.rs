use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "$n ref($n) attr-dict")] //~ can only be an argument of `custom`
struct A {
    n: i32,
}

fn main() {}
