use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "($next^ `->`)? $a")] //~ can open with itself
struct A<'c> { next: Option<AAttr<'c>>, a: i32 }

fn main() {}
