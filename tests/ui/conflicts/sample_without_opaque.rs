use attrium::prelude::*;

#[derive(Parameter)]
#[attr(sample = make)] //~ is for `opaque` parameters
struct A(i32);

fn main() {}
