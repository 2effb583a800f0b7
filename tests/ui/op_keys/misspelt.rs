use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", verfy = check)] //~ did you mean `verify`
struct A {}

fn main() {}
