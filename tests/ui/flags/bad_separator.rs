use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a", flags, separator = "+")] //~ a separator is
enum A { X = 1 }

fn main() {}
