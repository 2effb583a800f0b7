use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

trait Area {}

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<'c> {
    x: attrium::DynAttr<'c, dyn Area>, //~ is not an interface
}

fn main() {}
