use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } } //~ neither an attribute nor a type

#[derive(Parameter)]
struct A(i32);

fn main() {}
