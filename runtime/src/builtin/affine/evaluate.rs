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

    fn has_leaf(self, wanted: AffineExprKind<'c>) -> bool {
        self.fold(&|leaf| leaf.kind() == wanted, &|_, lhs, rhs| lhs || rhs, &mut HashMap::default())
    }

    pub(super) fn map_leaves(self, leaf: impl Fn(Self) -> Self) -> Self {
        self.fold(&leaf, &Self::binary, &mut HashMap::default())
    }

    /// Computes a value from the leaves up, once for each distinct part.
    fn fold<T: Copy>(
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
