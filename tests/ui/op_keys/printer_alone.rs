use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", print = print)] //~ needs its parser
struct A {}

fn main() {}
