use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A, B] } } //~ share the mnemonic `b`

#[derive(Attribute)]
#[attr(mnemonic = "a", spellings = ["b"])]
struct A;

#[derive(Attribute)]
#[attr(mnemonic = "b")]
struct B;

fn main() {}
