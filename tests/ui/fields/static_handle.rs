use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<'c> {
    x: &'c str,
    y: Option<Attr<'static>>, //~ borrow for the context
}

fn main() {}
