use attrium::prelude::*;

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<const N: usize>([i32; N]); //~ cannot be generic

fn main() {}
