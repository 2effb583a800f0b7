use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute, Type)]
#[attr(mnemonic = "a")] //~ derive only `Attribute`
struct A(i32);

fn main() {
    AAttr::get(&Context::new(), 1);
}
