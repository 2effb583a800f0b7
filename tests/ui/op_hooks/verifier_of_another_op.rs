use attrium::prelude::*;

attrium::dialect! { D = "d" { ops: [A, B] } }

#[derive(Op)]
#[op(mnemonic = "a", verify = check)] //~ which is not its operation
struct A {}

#[derive(Op)]
#[op(mnemonic = "b")]
struct B {}

fn check(_: BOp<'_, '_>) -> attrium::Result<()> {
    Ok(())
}

fn main() {}
