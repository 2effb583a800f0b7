use attrium::prelude::*;

attrium::dialect! { D = "d" { types: [A] } }

#[derive(Type)]
#[ty(mnemonic = "a")]
struct A<'c> {
    name: &'c str,
    body: attrium::SetOnce<'c, Ty<'c>>, //~ `format = custom`
}

fn main() {}
