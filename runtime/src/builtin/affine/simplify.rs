//! The rewrites that apply as an expression is built.
//!
//! They are MLIR's, tried in its order, since the printed text shows which one applied. Two numbers
//! whose result would overflow stay apart; coefficients that are merged wrap around, as `index` does.

use super::AffineExpr as Expr;
use super::AffineExprKind::{Dim, Symbol};
use super::AffineOp::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::limits::with_stack;

/// `lhs op rhs`, after the first rewrite that applies.
pub(super) fn combine<'c>(op: AffineOp, lhs: Expr<'c>, rhs: Expr<'c>) -> Expr<'c> {
    rewrite(op, lhs, rhs).unwrap_or_else(|| match (lhs.kind(), rhs.kind()) {
        (Dim(left), Dim(right)) | (Symbol(left), Symbol(right)) if left > right && matches!(op, Add | Mul) => {
            Expr::unsimplified(op, rhs, lhs)
        }
        _ => Expr::unsimplified(op, lhs, rhs),
    })
}

fn rewrite<'c>(op: AffineOp, lhs: Expr<'c>, rhs: Expr<'c>) -> Option<Expr<'c>> {
    if let (Some(left), Some(right)) = (lhs.as_constant(), rhs.as_constant()) {
        return op.evaluate(left, right).map(|value| Expr::constant(lhs.context(), value));
    }
    with_stack(|| match op {
        Add | Mul if belongs_right(lhs, rhs) => Some(combine(op, rhs, lhs)),
        Add => sum(lhs, rhs),
        Mul => product(lhs, rhs),
        FloorDiv | CeilDiv => quotient(op, lhs, rhs.as_constant().filter(|&divisor| divisor != 0)?),
        Mod => remainder(lhs, rhs.as_constant().filter(|&modulus| modulus > 0)?),
    })
}

/// Dimensions come first, then symbols, then numbers.
fn belongs_right(lhs: Expr<'_>, rhs: Expr<'_>) -> bool {
    lhs.as_constant().is_some() || (lhs.is_symbolic_or_constant() && !rhs.is_symbolic_or_constant())
}

fn sum<'c>(lhs: Expr<'c>, rhs: Expr<'c>) -> Option<Expr<'c>> {
    let offset = lhs.with_constant(Add);
    match (offset, rhs.as_constant()) {
        (_, Some(0)) => return Some(lhs),
        (Some((base, first)), Some(second)) => return Some(base + first.wrapping_add(second)),
        _ => {}
    }
    let [(left, left_scale), (right, right_scale)] =
        [lhs, rhs].map(|term| term.with_constant(Mul).unwrap_or((term, 1)));
    if left == right {
        return Some(left * left_scale.wrapping_add(right_scale));
    }
    if let Some((base, offset)) = offset {
        return Some(base + rhs + offset);
    }
    if let Some((dividend, modulus)) = rounding_removed(rhs)
        && dividend == lhs
    {
        return Some(lhs % modulus);
    }
    // The rules get a second chance on the last term of a longer sum, but only for a scaled quotient.
    rhs.operands_of(Mul)?.0.operands_of(FloorDiv)?;
    let (front, last) = lhs.operands_of(Add)?;
    Some(front + rewrite(Add, last, rhs)?)
}

/// `x` and `q`, if the term is `-(x floordiv q) * q`: adding `x` to that gives `x mod q`.
fn rounding_removed(term: Expr<'_>) -> Option<(Expr<'_>, Expr<'_>)> {
    let (scaled, scale) = term.operands_of(Mul)?;
    if let (Some((quotient, factor)), Some(-1)) = (scaled.operands_of(Mul), scale.as_constant()) {
        return quotient.operands_of(FloorDiv).filter(|&(_, divisor)| divisor == factor);
    }
    let is_positive = |divisor: Expr<'_>| divisor.as_constant().is_some_and(|value| value > 0);
    scaled.operands_of(FloorDiv).filter(|&(_, divisor)| is_positive(divisor) && divisor == -scale)
}

fn product<'c>(lhs: Expr<'c>, rhs: Expr<'c>) -> Option<Expr<'c>> {
    match (lhs.with_constant(Mul), rhs.as_constant()) {
        _ if !rhs.is_symbolic_or_constant() => None,
        (_, Some(1)) => Some(lhs),
        (_, Some(0)) => Some(rhs),
        (Some((base, first)), Some(second)) => Some(base * first.wrapping_mul(second)),
        (Some((base, scale)), None) => Some(base * rhs * scale),
        (None, _) => None,
    }
}

fn quotient(op: AffineOp, dividend: Expr<'_>, divisor: i64) -> Option<Expr<'_>> {
    if divisor == 1 {
        return Some(dividend);
    }
    if let Some((base, scale)) = dividend.with_constant(Mul)
        && scale.checked_rem(divisor) == Some(0)
    {
        return Some(base * (scale / divisor));
    }
    let (left, right) = dividend.operands_of(Add).filter(|_| op == FloorDiv)?;
    (is_multiple(left, divisor) || is_multiple(right, divisor))
        .then(|| left.floor_div(divisor) + right.floor_div(divisor))
}

fn remainder(dividend: Expr<'_>, modulus: i64) -> Option<Expr<'_>> {
    if is_multiple(dividend, modulus) {
        return Some(Expr::constant(dividend.context(), 0));
    }
    let rest = match (dividend.operands_of(Add), dividend.with_constant(Mod)) {
        (Some((multiple, rest)), _) | (Some((rest, multiple)), _) if is_multiple(multiple, modulus) => rest,
        (_, Some((rest, inner))) if inner > 0 && inner % modulus == 0 => rest,
        _ => return None,
    };
    Some(rest % modulus)
}

fn is_multiple(expr: Expr<'_>, factor: i64) -> bool {
    expr.largest_known_divisor().is_multiple_of(factor.unsigned_abs())
}

/// A number that divides every value of `lhs op rhs`.
pub(super) fn known_divisor(op: AffineOp, lhs: Expr<'_>, rhs: Expr<'_>) -> u64 {
    let (left, right) = (lhs.largest_known_divisor(), rhs.largest_known_divisor());
    match op {
        Add | Mod => greatest_common_divisor(left, right),
        Mul => left.checked_mul(right).unwrap_or(left.max(right)),
        FloorDiv | CeilDiv => match rhs.as_constant() {
            Some(divisor) if divisor != 0 && is_multiple(lhs, divisor) => left / right,
            _ => 1,
        },
    }
}

pub(super) fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
