use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A] } }

#[derive(Op)]
#[op(mnemonic = "a", format = "$shfit attr-dict")] //~ did you mean `$shift`
struct A {
    shift: i32,
}

fn main() {}
