use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", verify = verify)] //~ is not a verifier
struct A(i32);

fn verify(_: i32) -> attrium::Result<()> {
    Ok(())
}

fn main() {}
