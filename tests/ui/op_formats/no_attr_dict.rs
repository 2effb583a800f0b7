use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "$n")] //~ add `attr-dict`
struct A {
    n: i32,
}

fn main() {}
