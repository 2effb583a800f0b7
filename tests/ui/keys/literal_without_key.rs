use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr("a")] //~ expected a key
struct A(i32);

fn main() {}
