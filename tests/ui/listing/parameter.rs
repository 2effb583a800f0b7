use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } } //~ a dialect cannot list

#[derive(Parameter)]
struct A(i32);

fn main() {}
