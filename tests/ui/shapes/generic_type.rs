use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A<i32>] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A<T>(T); //~ cannot be generic

fn first(a: AAttr<'_>) -> String {
    a.value().to_string()
}

fn main() {}
