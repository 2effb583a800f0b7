use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn dangling<'c>() -> Attr<'c> {
    let ctx = Context::new();
    AAttr::get(&ctx, 1).into() //~ E0515
}

fn main() {}
