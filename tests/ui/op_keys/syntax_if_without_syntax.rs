use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", syntax_if = fits)] //~ no custom form to limit
struct A {}

fn main() {}
