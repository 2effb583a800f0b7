use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(parse = Self::read, print = print_x)] //~ E0599
    x: i32,
}

fn print_x(_: &mut Printer<'_>, _: &i32) {}

fn main() {}
