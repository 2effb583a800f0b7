//! How much work one run of folding may spend on large constants.
//!
//! Each operation of a chain copies its constant, and many operations can share one, so a short
//! text can ask for any amount. What is past the budget stays unfolded, which is always correct.

use crate::builtin::{DenseElementsAttr, ShapedType, SparseElementsAttr};
use crate::ir::Op;
use crate::ir::matchers::Match;
use crate::{Attr, Context, Handle, Ty};

/// A fold of no more bytes than this is always made, as such folds take time in step with the module.
pub(super) const SMALL: usize = 1 << 10;

/// A sparse constant is evaluated only if it takes no more bytes than this when dense.
pub(super) const LARGEST_FROM_SPARSE: usize = 1 << 20;

/// The bytes that are left of [`Limits::expanded_bytes`](crate::Limits).
pub(super) struct Budget(usize);

impl Budget {
    pub(super) fn new(context: &Context) -> Self {
        Self(context.limits().expanded_bytes)
    }

    /// Whether an operation's folder may run. It is paid for in advance, as it may read all of its
    /// operands and then give nothing.
    #[inline]
    pub(super) fn affords(&mut self, op: Op<'_, '_>) -> bool {
        let cost = cost(op).filter(|&cost| cost > SMALL);
        cost.is_none_or(|cost| self.0.checked_sub(cost).inspect(|&left| self.0 = left).is_some())
    }
}

/// The bytes of the largest operand or result, if all operands are constants and so may be evaluated.
#[inline]
fn cost(op: Op<'_, '_>) -> Option<usize> {
    op.operands().next().filter(|first| first.ty().isa::<ShapedType<'_>>())?;
    let lanes = op.operands().try_fold(1, |most, operand| Some(lanes(operand.constant()?).max(most)))?;
    let widest = op.operands().chain(op.results()).filter_map(|value| lane_size(value.ty())).max()?;
    // A narrow lane is no quicker than an `i32`.
    Some(lanes.saturating_mul(widest.max(size_of::<i32>())))
}

/// How many lanes of a constant a folder goes through.
fn lanes(attr: Attr<'_>) -> usize {
    if let Some(dense) = attr.dyn_cast::<DenseElementsAttr<'_>>() {
        return if dense.is_splat() { 1 } else { dense.len() };
    }
    let sparse = attr.dyn_cast::<SparseElementsAttr<'_>>().map(SparseElementsAttr::ty);
    let evaluated = sparse.filter(|&ty| dense_size(ty).is_some_and(|size| size <= LARGEST_FROM_SPARSE));
    evaluated.and_then(ShapedType::num_elements).map_or(1, |count| count as usize)
}

fn lane_size(ty: Ty<'_>) -> Option<usize> {
    let lane = ty.dyn_cast::<ShapedType<'_>>().map_or(ty, ShapedType::element_type);
    Some(lane.bit_width()?.div_ceil(8).max(1) as usize)
}

/// The bytes that a type's elements take one by one.
pub(super) fn dense_size(ty: ShapedType<'_>) -> Option<usize> {
    usize::try_from(ty.num_elements()?).ok()?.checked_mul(lane_size(ty.erase())?)
}
