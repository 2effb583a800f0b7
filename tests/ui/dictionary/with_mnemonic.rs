use attrium::prelude::*;

#[derive(Attribute)]
#[attr(dictionary, mnemonic = "a")] //~ takes no `mnemonic`
struct A { x: i32 }

fn main() {}
