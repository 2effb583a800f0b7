use attrium::prelude::*;

#[derive(Attribute)]
#[attr(dictionary)]
struct A {
    #[attr(rename = "")] //~ no empty key
    x: i32,
}

fn main() {}
