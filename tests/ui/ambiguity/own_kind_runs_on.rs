use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

// In `x x 1`, the size could be that of either.
#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`x` $inner $size")] //~ `inner` may end with an optional part
struct A<'c> { inner: Option<AAttr<'c>>, size: Option<u32> }

fn main() {}
