use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", alias_with = Self::alias)] //~ E0308
struct A(i32);

impl A {
    fn alias(&self) -> &'static str {
        "a"
    }
}

fn main() {}
