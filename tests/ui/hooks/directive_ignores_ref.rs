use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` $x `,` custom<Size>($y, ref($x)) `>`")] //~ E0061
struct A { x: i32, y: i32 }

fn parse_size(p: &mut Parser<'_>) -> attrium::Result<i32> {
    p.value()
}

fn print_size(_: &mut Printer<'_>, _: &i32, _: &i32) {}

fn main() {}
