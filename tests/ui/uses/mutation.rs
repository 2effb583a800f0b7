use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A { x: i32 }

fn change(a: AAttr<'_>) {
    a.x = 2; //~ E0594
}

fn main() {}
