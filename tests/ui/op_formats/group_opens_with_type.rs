use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "(type($r)^)? attr-dict")] //~ cannot tell this group
struct A<'c> {
    #[op(result)]
    r: Option<Ty<'c>>,
}

fn main() {}
