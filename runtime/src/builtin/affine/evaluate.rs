//! Computing with expressions: evaluation and substitution.

use ahash::HashMap;

use super::{AffineExpr, AffineExprKind, AffineOp};
use crate::limits::with_stack;

impl AffineOp {
    /// The result for two numbers. `None` on overflow, for a divisor of zero, and for a modulus
    /// that is not positive.
    pub fn evaluate(self, lhs: i64, rhs: i64) -> Option<i64> {
        match self {
            Self::Add => lhs.checked_add(rhs),
            Self::Mul => lhs.checked_mul(rhs),
            Self::Mod => (rhs > 0).then(|| lhs.rem_euclid(rhs)),
            Self::FloorDiv | Self::CeilDiv => {
                let truncated = lhs.checked_div(rhs)?;
                let dropped_sign = (lhs % rhs).signum() * rhs.signum();
                Some(truncated + if self == Self::FloorDiv { dropped_sign.min(0) } else { dropped_sign.max(0) })
            }
        }
    }
}

impl<'c> AffineExpr<'c> {
    /// The value at a point. `None` if an input is missing, or a step has no
    /// [result](AffineOp::evaluate).
    pub fn evaluate(self, dims: &[i64], symbols: &[i64]) -> Option<i64> {
        let leaf = |leaf: Self| match leaf.kind() {
            AffineExprKind::Dim(position) => dims.get(position).copied(),
            AffineExprKind::Symbol(position) => symbols.get(position).copied(),
            _ => leaf.as_constant(),
        };
        self.fold(&leaf, &|op, lhs, rhs| op.evaluate(lhs?, rhs?), &mut HashMap::default())
    }

    /// Puts `dims[i]` for `di` and `symbols[i]` for `si`, and simplifies again. An input past the
    /// end of its list stays.
    #[must_use]
    pub fn substitute(self, dims: &[Self], symbols: &[Self]) -> Self {
        self.map_leaves(|leaf| match leaf.kind() {
            AffineExprKind::Dim(position) => *dims.get(position).unwrap_or(&leaf),
            AffineExprKind::Symbol(position) => *symbols.get(position).unwrap_or(&leaf),
            _ => leaf,
        })
    }

    /// Whether the dimension at `position` occurs in the expression.
    pub fn uses_dim(self, position: usize) -> bool {
        self.has_leaf(AffineExprKind::Dim(position))
    }

    /// Whether the symbol at `position` occurs in the expression.
    pub fn uses_symbol(self, position: usize) -> bool {
        self.has_leaf(AffineExprKind::Symbol(position))
    }

    /// Whether every product has a constant factor, and every division a constant divisor.
    pub fn is_pure_affine(self) -> bool {
        // Whether a part is pure, and whether it is a constant.
        let join = |op, lhs: (bool, bool), rhs: (bool, bool)| {
            (lhs.0 && rhs.0 && (op == AffineOp::Add || rhs.1 || (op == AffineOp::Mul && lhs.1)), false)
        };
        self.fold(&|leaf| (true, leaf.as_constant().is_some()), &join, &mut HashMap::default()).0
    }

    /// Replaces each outermost part for which `rule` has an answer, and simplifies around it.
    ///
    /// # Panics
    ///
    /// If an answer belongs to another context than the part that it is joined with.
    #[must_use]
    pub fn replace(self, rule: impl Fn(Self) -> Option<Self>) -> Self {
        self.replace_parts(&rule, &mut HashMap::default())
    }

    fn replace_parts(self, rule: &impl Fn(Self) -> Option<Self>, known: &mut HashMap<Self, Self>) -> Self {
        if let Some(replacement) = known.get(&self).copied().or_else(|| rule(self)) {
            return replacement;
        }
        let AffineExprKind::Binary(op, lhs, rhs) = self.kind() else { return self };
        let operands = with_stack(|| (lhs.replace_parts(rule, known), rhs.replace_parts(rule, known)));
        let rebuilt = if operands == (lhs, rhs) { self } else { Self::binary(op, operands.0, operands.1) };
        known.insert(self, rebuilt);
        rebuilt
    }

    fn has_leaf(self, wanted: AffineExprKind<'c>) -> bool {
        self.fold(&|leaf| leaf.kind() == wanted, &|_, lhs, rhs| lhs || rhs, &mut HashMap::default())
    }

    pub(super) fn map_leaves(self, leaf: impl Fn(Self) -> Self) -> Self {
        self.fold(&leaf, &Self::binary, &mut HashMap::default())
    }

    /// Computes a value from the leaves up, once for each distinct part.
    pub(super) fn fold<T: Copy>(
        self,
        leaf: &impl Fn(Self) -> T,
        join: &impl Fn(AffineOp, T, T) -> T,
        known: &mut HashMap<Self, T>,
    ) -> T {
        /// A tree this shallow is small, however its parts are shared.
        const SHALLOW: usize = 6;
        let AffineExprKind::Binary(op, lhs, rhs) = self.kind() else { return leaf(self) };
        if self.depth() <= SHALLOW {
            return join(op, lhs.fold(leaf, join, known), rhs.fold(leaf, join, known));
        }
        known.get(&self).copied().unwrap_or_else(|| {
            let value = with_stack(|| join(op, lhs.fold(leaf, join, known), rhs.fold(leaf, join, known)));
            known.insert(self, value);
            value
        })
    }
}
