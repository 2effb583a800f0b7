use attrium::prelude::*;

#[derive(Attribute)]
#[attr(dictionary)]
struct A {
    build: i32, //~ is reserved
}

fn main() {}
