use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {
    a: i32,
    #[op(rename = "a")] //~ two properties are named
    b: i32,
}

fn main() {}
