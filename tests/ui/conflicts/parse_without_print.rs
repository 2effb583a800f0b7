use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(parse = parse_x)] //~ needs a `print`
    x: i32,
}

fn parse_x(p: &mut Parser<'_>) -> attrium::Result<i32> {
    p.value()
}

fn main() {}
