use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
enum A { X, Y } //~ add `#[derive(Clone, Copy)]`

fn main() {}
