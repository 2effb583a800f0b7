use attrium::prelude::*;

#[derive(Attribute)]
#[attr(dictionary)]
struct A {
    x: i32,
    #[attr(rename = "x")] //~ already has the key
    y: i32,
}

fn main() {}
