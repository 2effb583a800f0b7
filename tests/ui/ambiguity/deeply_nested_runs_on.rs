use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

macro_rules! wrap {
    ($($outer:ident($inner:ty))*) => {
        $(#[derive(Parameter)] #[attr(format = "`x` $0")] struct $outer($inner);)*
    };
}

wrap!(P1(Vec<i32>) P2(P1) P3(P2) P4(P3) P5(P4) P6(P5) P7(P6));

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $list `,` $n `>`")] //~ `list` may end with an optional part
struct A { list: P7, n: i32 }

fn main() {}
