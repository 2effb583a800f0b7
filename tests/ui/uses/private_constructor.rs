use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", constructor = unique)]
struct A(i32);

fn make(ctx: &Context) {
    AAttr::get(ctx, 1); //~ E0599
}

fn main() {}
