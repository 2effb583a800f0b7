use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
enum A {
    #[attr(format = "`x`")] //~ is only its keyword
    X,
    Y(i32),
}

fn main() {}
