use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [] } }

#[derive(Op)]
#[op(mnemonic = "a")]
enum A { B } //~ a struct with named fields

fn main() {}
