use attrium::prelude::*;

#[derive(Attribute)]
#[attr(dictionary)] //~ a struct with named fields
struct A(i32);

fn main() {}
