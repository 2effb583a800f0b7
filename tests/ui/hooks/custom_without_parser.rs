use attrium::prelude::*;

attrium::dialect! { D = "d" { attributes: [A] } }

#[derive(Attribute)]
#[attr(mnemonic = "a", format = custom)] //~ needs a parser
struct A(i32);

impl Print for A {
    fn print(&self, _: &mut Printer<'_>) {}
}

fn main() {}
