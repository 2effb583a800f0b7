use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [Shap, A] } } //~ Shap

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(i32);

#[derive(Attribute)]
#[attr(mnemonic = "shape")]
struct Shape(i32);

fn main() {}
