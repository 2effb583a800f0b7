use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A {
    a: Case, //~ cannot be stored
}

#[derive(Parameter, Clone, Copy)]
enum Case { One }

fn main() {}
