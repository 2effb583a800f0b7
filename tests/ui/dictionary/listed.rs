use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } } //~ remove it

#[derive(Attribute)]
#[attr(dictionary)]
struct A { x: i32 }

fn main() {}
