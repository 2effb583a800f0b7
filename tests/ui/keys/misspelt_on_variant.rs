use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a")]
enum A {
    #[attr(renam = "x")] //~ did you mean `rename`?
    X,
}

fn main() {}
