//! What the operations that reshape tensors and memrefs share.

use std::ops::Range;

use attrium::ir::{Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::index_list::verify_index_list;
use super::shapes::{DYNAMIC, ShapeText, shape_of, verify_same_elements};

/// Checks that `reassociation` joins the dimensions of `expanded` into those of `collapsed`, and returns its groups.
/// Each is a range of the dimensions of `expanded`.
pub(crate) fn reassociation_groups(
    reassociation: ArrayAttr<'_>,
    expanded: &[i64],
    collapsed: &[i64],
) -> Result<Vec<Range<usize>>> {
    let (rank, count) = (collapsed.len(), reassociation.len());
    ensure!(rank <= expanded.len(), "has a collapsed rank of {rank}, above the expanded rank of {}", expanded.len());
    ensure!(count == rank, "needs {rank} groups, one for each collapsed dimension, but has {count}");
    let (mut groups, mut end) = (Vec::with_capacity(count), 0);
    for (group, &size) in reassociation.iter().zip(collapsed) {
        let start = end;
        for dim in group.cast::<ArrayAttr<'_>>()?.iter() {
            let dim = dim.cast::<IntegerAttr<'_>>()?.to_i64().and_then(|dim| usize::try_from(dim).ok());
            ensure!(dim == Some(end), "must list the dimensions in order, but {end} is not in its place");
            ensure!(end < expanded.len(), "lists dimension {end}, but the expanded rank is {}", expanded.len());
            end += 1;
        }
        let parts = &expanded[start..end];
        ensure!(joined(parts) == Some(size), "cannot join the sizes {} into {}", ShapeText(parts), ShapeText(&[size]));
        groups.push(start..end);
    }
    ensure!(rank == 0 || end == expanded.len(), "has no group for dimension {end}");
    Ok(groups)
}

fn joined(sizes: &[i64]) -> Option<i64> {
    match sizes {
        _ if sizes.contains(&DYNAMIC) => Some(DYNAMIC),
        _ if sizes.contains(&0) => Some(0),
        _ => sizes.iter().try_fold(1, |product: i64, &size| product.checked_mul(size)),
    }
}

/// Checks that the `output_shape` of an expansion has an entry for each dimension of the result.
pub(crate) fn verify_output_shape(values: ValueRange<'_, '_>, entries: &[i64], rank: usize) -> Result<()> {
    ensure!(entries.len() == rank, "needs {rank} output sizes, but has {}", entries.len());
    verify_index_list("output sizes", values, entries)
}

/// Checks a reshape whose sizes are the elements of the operand `sizes`.
pub(crate) fn verify_reshape_by<'c>(source: Value<'_, 'c>, sizes: Value<'_, 'c>, result: Value<'_, 'c>) -> Result<()> {
    if let Some(rank) = result.ty().cast::<ShapedType<'c>>()?.rank() {
        let is_rank = matches!(shape_of(sizes), &[count] if usize::try_from(count) == Ok(rank));
        ensure!(is_rank, "needs a shape operand of exactly {rank} elements, but has '{}'", sizes.ty());
    }
    verify_same_elements(source, result)
}
