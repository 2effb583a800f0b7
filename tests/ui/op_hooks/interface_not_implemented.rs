use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", implements(Loop))] //~ E0277
struct A {}

trait Loop<'m, 'c> {}
attrium::op_interface!(Loop);

fn main() {}
