use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a")]
struct A<'c> {
    #[op(native)]
    a: Option<StringAttr<'c>>, //~ a native property is
}

fn main() {}
