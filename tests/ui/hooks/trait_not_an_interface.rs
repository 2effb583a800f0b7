use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

trait Area {}

#[derive(Attribute)]
#[attr(mnemonic = "a", implements(Area))] //~ is not an interface
struct A(i32);

impl Area for A {}

fn main() {}
