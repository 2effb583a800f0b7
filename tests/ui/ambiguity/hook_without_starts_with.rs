use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A(
    #[attr(parse = parse_x, print = print_x)] Option<i32>, //~ `starts_with`
    String,
);

fn parse_x(p: &mut Parser<'_>) -> attrium::Result<i32> {
    p.value()
}

fn print_x(_: &mut Printer<'_>, _: &i32) {}

fn main() {}
