use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", parse = parse)] //~ needs its printer
struct A {}

fn main() {}
