use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", normalize = Self::normalize)] //~ is not a normaliser
struct A(i32);

impl A {
    fn normalize(self) -> Self {
        self
    }
}

fn main() {}
