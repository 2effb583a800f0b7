use attrium::prelude::*;

#[derive(Attribute)]
#[attr(dictionary)]
struct A<'c> {
    #[attr(self_type)] //~ remove `self_type`
    ty: Ty<'c>,
}

fn main() {}
