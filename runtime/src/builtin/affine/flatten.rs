//! Expressions as sums of scaled terms, in which divisions can cancel.

use ahash::HashMap;

use super::simplify::greatest_common_divisor;
use super::{AffineExpr, AffineExprKind, AffineOp};
use crate::Context;
use crate::limits::with_stack;

/// An equal expression in which each quotient occurs once, so `(i floordiv 2) * 2 + i mod 2` gives `i`.
/// There is none if a number overflows.
pub(super) fn flatten(expr: AffineExpr<'_>) -> Option<AffineExpr<'_>> {
    Some(Sum::of(expr, &mut HashMap::default())?.to_expr(expr.context()))
}

/// A number plus multiples of terms: dimensions, symbols, quotients and products of two variables.
#[derive(Clone, Default)]
struct Sum<'c> {
    /// No factor is zero. They are sorted, so that equal sums give the same quotient.
    terms: Vec<(AffineExpr<'c>, i64)>,
    offset: i64,
}

impl<'c> Sum<'c> {
    fn term(expr: AffineExpr<'c>) -> Self {
        match expr.as_constant() {
            Some(offset) => Self { terms: Vec::new(), offset },
            None => Self { terms: vec![(expr, 1)], offset: 0 },
        }
    }

    fn of(expr: AffineExpr<'c>, known: &mut HashMap<AffineExpr<'c>, Self>) -> Option<Self> {
        let AffineExprKind::Binary(op, lhs, rhs) = expr.kind() else { return Some(Self::term(expr)) };
        if let Some(sum) = known.get(&expr) {
            return Some(sum.clone());
        }
        let (left, right) = with_stack(|| Self::of(lhs, known).zip(Self::of(rhs, known)))?;
        let ctx = expr.context();
        let sum = match (op, right.terms.is_empty().then_some(right.offset)) {
            (AffineOp::Add, _) => left.plus(&right, 1)?,
            (AffineOp::Mul, Some(factor)) => Self::default().plus(&left, factor)?,
            (AffineOp::FloorDiv, Some(divisor @ 1..)) => left.quotient(divisor, ctx),
            (AffineOp::CeilDiv, Some(divisor @ 1..)) => {
                Self { offset: left.offset.checked_add(divisor - 1)?, ..left }.quotient(divisor, ctx)
            }
            (AffineOp::Mod, Some(modulus @ 1..)) => left.clone().plus(&left.quotient(modulus, ctx), -modulus)?,
            _ => Self::term(AffineExpr::binary(op, left.to_expr(ctx), right.to_expr(ctx))),
        };
        known.insert(expr, sum.clone());
        Some(sum)
    }

    /// `self + other * scale`.
    fn plus(mut self, other: &Self, scale: i64) -> Option<Self> {
        self.offset = self.offset.checked_add(other.offset.checked_mul(scale)?)?;
        for &(term, factor) in &other.terms {
            let factor = factor.checked_mul(scale)?;
            match self.terms.binary_search_by_key(&term.node().address(), |(known, _)| known.node().address()) {
                Ok(index) => self.terms[index].1 = self.terms[index].1.checked_add(factor)?,
                Err(index) => self.terms.insert(index, (term, factor)),
            }
        }
        self.terms.retain(|&(_, factor)| factor != 0);
        Some(self)
    }

    /// `self floordiv divisor`, in lowest terms.
    fn quotient(mut self, divisor: i64, ctx: &'c Context) -> Self {
        let factors = self.terms.iter().map(|(_, factor)| factor.unsigned_abs());
        let common = factors.fold(divisor.unsigned_abs(), greatest_common_divisor).cast_signed();
        self.terms.iter_mut().for_each(|(_, factor)| *factor /= common);
        self.offset = self.offset.div_euclid(common);
        if common == divisor { self } else { Self::term(self.to_expr(ctx).floor_div(divisor / common)) }
    }

    fn to_expr(&self, ctx: &'c Context) -> AffineExpr<'c> {
        let zero = AffineExpr::constant(ctx, 0);
        self.terms.iter().fold(zero, |sum, &(term, factor)| sum + term * factor) + self.offset
    }
}
