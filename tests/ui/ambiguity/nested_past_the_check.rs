use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

macro_rules! wrap {
    ($($outer:ident($inner:ty))*) => {
        $(#[derive(Parameter)] #[attr(format = "`x` $0")] struct $outer($inner);)*
    };
}

wrap!(P1(i32) P2(P1) P3(P2) P4(P3) P5(P4) P6(P5) P7(P6) P8(P7) P9(P8) P10(P9) P11(P10));

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $deep `>`")] //~ `deep` may end with an optional part
struct A { deep: P11 }

fn main() {}
