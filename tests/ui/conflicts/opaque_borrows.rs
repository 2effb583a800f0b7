use attrium::prelude::*;

#[derive(Parameter, Clone, PartialEq, Eq, Hash)]
#[attr(opaque)]
struct A<'c>(&'c str); //~ cannot borrow

fn main() {}
