use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` custom<X>($x) `>`")]
struct A {
    #[attr(parse = parse_x, print = print_x)] //~ would never be called
    x: i32,
}

fn parse_x(p: &mut Parser<'_>) -> attrium::Result<i32> {
    p.value()
}

fn print_x(_: &mut Printer<'_>, _: &i32) {}

fn main() {}
