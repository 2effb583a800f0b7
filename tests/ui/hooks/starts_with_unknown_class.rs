use attrium::prelude::*;

#[derive(Parameter)]
#[attr(format = custom, starts_with = "integr")] //~ did you mean `integer`?
struct A(i32);

impl Print for A {
    fn print(&self, _: &mut Printer<'_>) {}
}

impl<'c> Parse<'c> for A {
    fn parse(p: &mut Parser<'c>) -> attrium::Result<Self> {
        p.value()
    }
}

fn main() {}
