use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` custom<Pair>($x, $y) `>`")]
struct A {
    x: i32,
    #[attr(starts_with = "integer")] //~ has no effect
    y: i32,
}

fn parse_pair(p: &mut Parser<'_>) -> attrium::Result<(i32, i32)> {
    p.value()
}

fn print_pair(_: &mut Printer<'_>, _: &i32, _: &i32) {}

fn main() {}
