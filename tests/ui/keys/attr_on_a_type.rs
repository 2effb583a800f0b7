use attrium::prelude::*;

attrium::dialect! { D = "d" { types: [A] } }

#[derive(Type)]
#[attr(mnemonic = "a")] //~ write `#[ty(...)]`
struct A(i32);

fn main() {}
