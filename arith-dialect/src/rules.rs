//! Rules that several folders share.

use attrium::Attr;
use attrium::ir::fold::{Binary, Change, Folded, Lane, Unary, splat};
use attrium::ir::matchers::{Match, Pattern};
use attrium::ir::{Op, Value};
use attrium::num::Int;

/// The rule `x op identity → x`.
#[inline]
pub(crate) fn identity<'m, 'c>(op: Binary<'m, 'c>, identity: impl Pattern<'m, 'c>) -> Option<Folded<'c>> {
    op.rhs.matches(identity).then(|| op.lhs.into())
}

/// The rule `x op absorbing → absorbing`.
#[inline]
pub(crate) fn absorbing<'m, 'c>(op: Binary<'m, 'c>, absorbing: impl Pattern<'m, 'c>) -> Option<Folded<'c>> {
    op.rhs.matches(absorbing).then(|| op.rhs.into())
}

/// The rule `x op x → x`.
#[inline]
pub(crate) fn idempotent<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    (op.lhs == op.rhs).then(|| op.lhs.into())
}

/// The rule `x op x → 0`.
#[inline]
pub(crate) fn self_cancelling<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.lhs == op.rhs { zeros(*op) } else { None }
}

/// Tries a rule on the operands as they are, and then swapped.
#[inline]
pub(crate) fn in_either_order<'m, 'c, R>(
    op: Binary<'m, 'c>,
    rule: impl Fn(Value<'m, 'c>, Value<'m, 'c>) -> Option<R>,
) -> Option<R> {
    rule(op.lhs, op.rhs).or_else(|| rule(op.rhs, op.lhs))
}

/// The constant of a value's type whose lanes are `make(width)`. A dynamic shape has none.
pub(crate) fn filled<'c>(value: Value<'_, 'c>, make: fn(u32) -> Int) -> Option<Attr<'c>> {
    splat(value.ty(), make(Int::format_of(value.ty().element_or_self())?))
}

/// Zero as the result.
pub(crate) fn zeros<'c>(op: Op<'_, 'c>) -> Option<Folded<'c>> {
    filled(op.result(0), Int::zero).map(Folded::from)
}

/// The rule for narrowing what was widened from `x` without loss: `x` if the types agree, and
/// `narrow(x)` if `x` is wider.
pub(crate) fn skip_widening<'m, 'c>(op: Unary<'m, 'c>, x: Value<'m, 'c>) -> Option<Folded<'c>> {
    if x.ty() == op.ty() {
        return Some(x.into());
    }
    let is_wider = x.ty().element_or_self().bit_width() > op.ty().element_or_self().bit_width();
    is_wider.then(|| Change::new().operand(0, x).into())
}
