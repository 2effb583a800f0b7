use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Parameter)]
struct Pair<T, U>(T, U); //~ cannot be generic

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(Pair<i32, u8>);

fn main() {}
