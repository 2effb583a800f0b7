use attrium::prelude::*;

#[derive(Parameter, Clone, PartialEq, Eq)]
#[attr(opaque)]
struct A(char); //~ Hash

impl Print for A {
    fn print(&self, _: &mut Printer<'_>) {}
}

impl<'c> Parse<'c> for A {
    fn parse(p: &mut Parser<'c>) -> attrium::Result<Self> {
        p.value()
    }
}

fn main() {}
