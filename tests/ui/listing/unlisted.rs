use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

#[derive(Attribute)]
#[attr(mnemonic = "b")]
struct B(i32); //~ no dialect lists

fn make(ctx: &Context) -> BAttr<'_> {
    BAttr::get(ctx, 1)
}

fn main() {}
