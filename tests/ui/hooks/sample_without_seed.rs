use attrium::prelude::*;

#[derive(Parameter, Clone, PartialEq, Eq, Hash)]
#[attr(opaque, sample = make)] //~ E0061
struct A(char);

fn make() -> A {
    A('a')
}

impl Print for A {
    fn print(&self, _: &mut Printer<'_>) {}
}

impl<'c> Parse<'c> for A {
    fn parse(p: &mut Parser<'c>) -> attrium::Result<Self> {
        p.value()
    }
}

fn main() {}
