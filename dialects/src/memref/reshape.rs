//! Views of all the elements in another shape.

use std::ops::Range;

use attrium::builtin::StridedLayoutAttr;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::layout::{has_identity_layout, memref_of, strides_of, verify_identity_layout};
use super::{CollapseShapeOp, ExpandShapeOp, ReshapeOp};
use crate::hooks::{
    DYNAMIC, ShapeText, reassociation_groups, size_product, sizes_agree, verify_output_shape, verify_reshape_by,
};

pub(super) fn verify_reshape_op(op: ReshapeOp<'_, '_>) -> Result<()> {
    verify_identity_layout(op.source())?;
    verify_identity_layout(op.result())?;
    verify_reshape_by(op.source(), op.shape(), op.result())
}

pub(super) fn verify_expand_shape_op(op: ExpandShapeOp<'_, '_>) -> Result<()> {
    let (source, result) = (memref_of(op.src())?, memref_of(op.result())?);
    let (shape, sizes) = (result.shape(), op.static_output_shape());
    let groups = groups(op.reassociation(), shape, source.shape())?;
    verify_output_shape(op.output_shape(), sizes, shape.len())?;
    ensure!(
        shape.iter().zip(sizes).all(|(&in_type, &given)| in_type == DYNAMIC || in_type == given),
        "is given the output sizes {}, but its result type has {}",
        ShapeText(sizes),
        ShapeText(shape)
    );
    verify_result(source, result, |collapsed| {
        let mut strides = vec![1; shape.len()];
        for (group, &innermost) in groups.into_iter().zip(collapsed) {
            group.rev().fold(innermost, |stride, dim| {
                strides[dim] = stride;
                size_product(stride, shape[dim])
            });
        }
        Ok(strides)
    })
}

pub(super) fn verify_collapse_shape_op(op: CollapseShapeOp<'_, '_>) -> Result<()> {
    let (source, result) = (memref_of(op.src())?, memref_of(op.result())?);
    let groups = groups(op.reassociation(), source.shape(), result.shape())?;
    verify_result(source, result, |strides| {
        groups.into_iter().map(|group| joined_stride(&source.shape()[group.clone()], &strides[group])).collect()
    })
}

fn groups(reassociation: ArrayAttr<'_>, expanded: &[i64], collapsed: &[i64]) -> Result<Vec<Range<usize>>> {
    ensure!(
        !collapsed.is_empty() || expanded.iter().all(|&size| size == 1),
        "cannot pair rank 0 with the shape {}",
        ShapeText(expanded)
    );
    reassociation_groups(reassociation, expanded, collapsed)
}

/// The stride of the dimension that some are joined into, unless it is certain that they have gaps.
fn joined_stride(sizes: &[i64], strides: &[i64]) -> Result<i64> {
    ensure!(!sizes.is_empty(), "cannot have an empty group");
    // The stride of a dimension of size 1 says nothing, and a dynamic size may be 1.
    let innermost = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
    let joined = if innermost > 0 && sizes[innermost] == DYNAMIC { DYNAMIC } else { strides[innermost] };
    let mut span = joined;
    for dim in (1..sizes.len()).rev() {
        span = size_product(span, sizes[dim]);
        ensure!(
            sizes[dim - 1] == 1 || sizes_agree(span, strides[dim - 1]),
            "cannot join the sizes {} with the strides {}, which are not contiguous",
            ShapeText(sizes),
            ShapeText(strides)
        );
    }
    Ok(joined)
}

/// Checks all of the result's type but its shape. `restride` maps the source's strides to the result's.
fn verify_result<'c>(
    source: MemRefType<'c>,
    result: MemRefType<'c>,
    restride: impl FnOnce(&[i64]) -> Result<Vec<i64>>,
) -> Result<()> {
    let ctx = source.context();
    let layout = if has_identity_layout(source) {
        None
    } else {
        let layout = strides_of(source)?;
        Some(StridedLayoutAttr::get(ctx, layout.offset(), &restride(layout.strides())?).erase())
    };
    let wanted = MemRefType::get_checked(ctx, result.shape(), source.element_type(), layout, source.memory_space())?;
    ensure!(result == wanted, "must give '{wanted}', not '{result}'");
    Ok(())
}
