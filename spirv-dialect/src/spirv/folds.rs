//! The folds of `spirv.BitwiseAnd` and `spirv.BitwiseOr`.

use attrium::ir::fold::{Binary, Folded};
use attrium::ir::matchers::{Match, all_ones, any, int, op_of, zero};
use attrium::num::Int;

use super::ops::{BitwiseAnd, UConvert};

pub(super) fn fold_bitwise_and_op<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(zero()) {
        return Some(op.rhs.into());
    }
    if op.lhs == op.rhs || op.rhs.matches(all_ones()) || masks_nothing(op) {
        return Some(op.lhs.into());
    }
    op.constants(|a: &Int, b| Some(a & b))
}

/// Whether this is `UConvert(x) & mask`, with every bit of `x` in the mask.
fn masks_nothing(op: Binary<'_, '_>) -> bool {
    op.bind(op_of(&BitwiseAnd).with((op_of(&UConvert).with((any(),)), int()))).is_some_and(|((x,), mask)| {
        x.ty().element_or_self().bit_width().is_some_and(|width| mask.trailing_ones() >= width)
    })
}

pub(super) fn fold_bitwise_or_op<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.lhs == op.rhs || op.rhs.matches(zero()) {
        return Some(op.lhs.into());
    }
    if op.rhs.matches(all_ones()) {
        return Some(op.rhs.into());
    }
    op.constants(|a: &Int, b| Some(a | b))
}
