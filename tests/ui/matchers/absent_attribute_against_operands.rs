use attrium::ir::matchers::{Match, any, op_named, zero};
use attrium::prelude::*;

fn adds_nothing(attr: Option<IntegerAttr<'_>>) -> bool {
    attr.matches(op_named("arith.addi").with((any(), zero()))) //~ this pattern needs an operation
}

fn main() {}
