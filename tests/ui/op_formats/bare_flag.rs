use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "$exact attr-dict")] //~ a flag has no text
struct A {
    #[op(flag)]
    exact: bool,
}

fn main() {}
