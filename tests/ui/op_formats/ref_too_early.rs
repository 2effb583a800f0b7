use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "custom<X>(ref($n)) $n attr-dict")] //~ to have been read
struct A {
    n: i32,
}

fn main() {}
