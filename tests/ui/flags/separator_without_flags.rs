use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a", separator = ",")] //~ add `flags`
enum A { X = 1 }

fn main() {}
