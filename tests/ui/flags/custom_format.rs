use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Clone, Copy)]
#[attr(mnemonic = "a", flags, format = custom)] //~ `format = "custom<Name>($value)"`
enum A { X = 1 }

fn main() {}
