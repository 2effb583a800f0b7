use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a")]
struct A {
    #[attr(flag, parse = parse_x, print = print_x)] //~ remove `parse` and `print`
    x: bool,
}

fn main() {}
