use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr = "a"] //~ keys go in parentheses
struct A(i32);

fn main() {}
