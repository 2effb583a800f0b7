use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
union A { //~ use an enum
    x: i32,
    y: f32,
}

fn make(ctx: &Context) -> AAttr<'_> {
    AAttr::get(ctx, 1)
}

fn main() {}
