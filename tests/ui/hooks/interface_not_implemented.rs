use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

trait Area {}
attrium::interface!(Area);

#[derive(Attribute)]
#[attr(mnemonic = "a", implements(Area))] //~ A: Area
struct A(i32);

fn main() {}
