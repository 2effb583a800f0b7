use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Parameter)]
#[attr(format = "$x $y")] //~ `x` can be left out
struct Inner { x: Option<i32>, y: i32 }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(Inner);

fn main() {}
