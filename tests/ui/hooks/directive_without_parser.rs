use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = "`<` custom<Size>($x) `>`")] //~ parse_size
struct A { x: i32 }

fn print_size(_: &mut Printer<'_>, _: &i32) {}

fn main() {}
