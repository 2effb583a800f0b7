use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

macro_rules! wrap {
    ($($module:ident($inner:ty))*) => {
        $(mod $module { #[derive(attrium::Parameter)] #[attr(format = "`x` $0")] pub struct P($inner); })*
    };
}

wrap!(a(Vec<i32>) b(crate::a::P) c(crate::b::P) d(crate::c::P) e(crate::d::P) f(crate::e::P) g(crate::f::P));

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $list `,` $n `>`")] //~ `list` may end with an optional part
struct A { list: g::P, n: i32 }

fn main() {}
