//! Reading and writing the slices at a tensor of coordinates.

use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{GatherOp, ScatterOp};
use crate::hooks::shape_of;

pub(super) fn verify_gather_op(op: GatherOp<'_, '_>) -> Result<()> {
    verify_slices(op.source(), op.indices(), op.gather_dims(), op.result())
}

pub(super) fn verify_scatter_op(op: ScatterOp<'_, '_>) -> Result<()> {
    ensure!(op.unique(), "must be marked 'unique'");
    verify_slices(op.dest(), op.indices(), op.scatter_dims(), op.source())
}

/// Checks that `slices` has a slice of `whole` for each row of `indices`, which are coordinates along `dims`.
fn verify_slices<'m, 'c>(
    whole: Value<'m, 'c>,
    indices: Value<'m, 'c>,
    dims: &[i64],
    slices: Value<'m, 'c>,
) -> Result<()> {
    let whole = whole.ty().cast::<RankedTensorType<'c>>()?;
    let (rank, count) = (whole.shape().len(), dims.len());
    let is_dim = |dim: &i64| usize::try_from(*dim).is_ok_and(|dim| dim < rank);
    ensure!(
        count > 0 && dims.iter().all(is_dim) && dims.is_sorted_by(|left, right| left < right),
        "needs one or more dimensions below {rank}, in increasing order"
    );
    let batch = match shape_of(indices) {
        [batch @ .., last] if usize::try_from(*last) == Ok(count) => batch,
        _ => bail!("needs indices whose last dimension has the size {count}, not '{}'", indices.ty()),
    };
    // The dimensions that the coordinates select have size 1, or are all left out.
    let type_with = |selected: Option<i64>| {
        let size = |(dim, &size)| if dims.binary_search(&dim).is_ok() { selected } else { Some(size) };
        let shape: Vec<_> = batch.iter().copied().chain((0..).zip(whole.shape()).filter_map(size)).collect();
        RankedTensorType::get_checked(whole.context(), &shape, whole.element_type(), whole.encoding())
            .map(Handle::erase)
    };
    let (full, reduced, found) = (type_with(Some(1))?, type_with(None)?, slices.ty());
    ensure!(found == full || found == reduced, "needs slices of type '{full}' or '{reduced}', not '{found}'");
    Ok(())
}
