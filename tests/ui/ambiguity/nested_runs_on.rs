use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Parameter)]
#[attr(format = "$lo (`to` $hi^)?")]
struct Range { lo: i32, hi: Option<i32> }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $range `to` $end `>`")] //~ may end with an optional part
struct A { range: Range, end: i32 }

fn main() {}
