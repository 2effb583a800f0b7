use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(parse = parse_x, print = print_x)] //~ E0308
    x: i32,
}

fn parse_x(p: &mut Parser<'_>) -> attrium::Result<i32> {
    p.value()
}

fn print_x(_: &i32, _: &mut Printer<'_>) {}

fn main() {}
