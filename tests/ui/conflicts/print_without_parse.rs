use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(print = print_x)] //~ needs a `parse`
    x: i32,
}

fn print_x(_: &mut Printer<'_>, _: &i32) {}

fn main() {}
