use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

fn erase(a: AAttr<'_>) -> Ty<'_> {
    a.erase() //~ E0308
}

fn main() {}
