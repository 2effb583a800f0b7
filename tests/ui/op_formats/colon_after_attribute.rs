use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "$n attr-dict `:` type($r)")] //~ would be read as the type of `$n`
struct A<'c> {
    n: Attr<'c>,
    #[op(result)]
    r: Ty<'c>,
}

fn main() {}
