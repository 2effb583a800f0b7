use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` oilist(`x` $x) `>`")] //~ there is no `oilist`
struct A { x: Option<i32> }

fn main() {}
