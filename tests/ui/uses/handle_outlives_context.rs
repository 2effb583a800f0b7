use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn dangling() -> i32 {
    let a = {
        let ctx = Context::new();
        AAttr::get(&ctx, 1) //~ E0597
    };
    a.value()
}

fn main() {}
