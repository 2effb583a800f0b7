use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Parameter, Clone, Copy)]
#[attr(mnemonic = "a")] //~ derive `Attribute` alone
enum A { X }

fn main() {}
