//! Reductions and scans.

use attrium::prelude::*;
use attrium::{Result, ensure};

use super::shapes::{dims, vector_type, verify_type, verify_vector};
use super::{CombiningKind, MultiDimReductionOp, ReductionOp, ScanOp};
use crate::hooks::{ShapeText, shape_of};

/// Checks that values of a type can be combined in this way.
pub(super) fn verify_kind(kind: CombiningKind, ty: Ty<'_>) -> Result<()> {
    use CombiningKind::*;
    let (is_integer, is_float) = (ty.isa::<IntegerType>() || ty.isa::<IndexType>(), ty.isa::<FloatType>());
    let applies = match kind {
        Add | Mul => is_integer || is_float,
        Minui | Minsi | Maxui | Maxsi | And | Or | Xor => is_integer,
        Minnumf | Maxnumf | Minimumf | Maximumf => is_float,
    };
    ensure!(applies, "cannot combine values of type '{ty}' with '{}'", kind.keyword());
    Ok(())
}

pub(super) fn verify_reduction_op(op: ReductionOp<'_, '_>) -> Result<()> {
    let rank = shape_of(op.vector()).len();
    ensure!(rank <= 1, "needs a vector of rank 0 or 1, but has one of rank {rank}");
    verify_kind(op.kind(), op.dest().ty())
}

pub(super) fn infer_multi_reduction_op<'c>(op: MultiDimReductionOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    Ok(vec![op.acc().ty()])
}

pub(super) fn verify_multi_reduction_op(op: MultiDimReductionOp<'_, '_>) -> Result<()> {
    let source = vector_type(op.source())?;
    let mut kept: Vec<_> = dims(source).map(Some).collect();
    for &position in op.reduction_dims() {
        if let Some(dim) = usize::try_from(position).ok().and_then(|position| kept.get_mut(position)) {
            *dim = None;
        }
    }
    match kept.iter().any(Option::is_some) {
        true => verify_vector("a result", op.dest(), kept.iter().flatten().copied(), source.element_type()),
        false => verify_type("a result", op.dest(), source.element_type()),
    }
}

pub(super) fn verify_scan_op(op: ScanOp<'_, '_>) -> Result<()> {
    let (mut wanted, position) = (shape_of(op.source()).to_vec(), op.reduction_dim());
    ensure!((0..wanted.len() as i64).contains(&position), "has no dimension {position} to scan");
    wanted.remove(position as usize);
    ensure!(shape_of(op.initial_value()) == wanted, "needs an initial value of shape {}", ShapeText(&wanted));
    verify_kind(op.kind(), op.source().ty().element_or_self())
}
