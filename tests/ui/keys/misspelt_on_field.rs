use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(defualt = 1)] //~ did you mean `default`?
    x: i32,
}

fn main() {}
