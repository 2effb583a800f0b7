use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", verify = Self::verify)] //~ is not a verifier
struct A(i32);

impl A {
    fn verify(&self) -> bool {
        self.0 > 0
    }
}

fn main() {}
