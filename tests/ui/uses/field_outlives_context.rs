use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(String);

fn dangling() -> usize {
    let ctx = Context::new();
    let text = AAttr::get(&ctx, "a").value();
    drop(ctx); //~ E0505
    text.len()
}

fn main() {}
