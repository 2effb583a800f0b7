use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "attr-dict", parse = parse)] //~ a format or a hand-written syntax
struct A {}

fn main() {}
