use attrium::prelude::*;

#[derive(Parameter)]
#[attr(verify = Self::verify)] //~ takes no `verify`
struct A(i32);

fn main() {}
