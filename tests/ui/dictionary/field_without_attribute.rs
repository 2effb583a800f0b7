use attrium::prelude::*;

#[derive(Attribute)]
#[attr(dictionary)]
struct A {
    x: i32,
    y: (i32, i32), //~ a `dictionary` cannot hold it
}

fn main() {}
