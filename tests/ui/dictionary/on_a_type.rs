use attrium::prelude::*;

#[derive(Type)]
#[ty(dictionary)] //~ that derives `Attribute`
struct A { x: i32 }

fn main() {}
