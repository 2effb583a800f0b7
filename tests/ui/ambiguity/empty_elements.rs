use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Parameter)]
#[attr(format = "($x^)?")]
struct Maybe { x: Option<i32> }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    items: Vec<Maybe>, //~ can print nothing
}

fn main() {}
