use attrium::ir::matchers::{Match, op_named};
use attrium::prelude::*;

fn is_sum(attr: Attr<'_>) -> bool {
    attr.matches(op_named("arith.addi")) //~ this pattern needs an operation
}

fn main() {}
