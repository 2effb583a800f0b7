use attrium::prelude::*;

#[derive(Attribute)]
#[attr(dictionary)]
struct A {
    #[attr(default = Some(1))]
    x: Option<i32>, //~ can only leave `None` out
}

fn main() {}
