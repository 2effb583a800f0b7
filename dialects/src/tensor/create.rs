//! Operations that make a tensor of a new size.

use attrium::ir::{Region, Value};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{ConcatOp, EmptyOp, GenerateOp, PadOp, SplatOp};
use crate::hooks::{
    DYNAMIC, ShapeText, is_index_list, shape_of, shapes_agree, size_sum, sizes_agree, verify_dynamic_sizes,
    verify_same_elements,
};

pub(super) fn verify_empty_op(op: EmptyOp<'_, '_>) -> Result<()> {
    verify_dynamic_sizes(op.dynamic_sizes(), shape_of(op.result()))
}

pub(super) fn verify_splat_op(op: SplatOp<'_, '_>) -> Result<()> {
    verify_dynamic_sizes(op.dynamic_sizes(), shape_of(op.aggregate()))
}

pub(super) fn verify_generate_op(op: GenerateOp<'_, '_>) -> Result<()> {
    verify_dynamic_sizes(op.dynamic_extents(), shape_of(op.result()))
}

pub(super) fn verify_regions_generate_op(op: GenerateOp<'_, '_>) -> Result<()> {
    verify_element_body(op.body(), op.result())
}

pub(super) fn verify_pad_op(op: PadOp<'_, '_>) -> Result<()> {
    let (source, result, low, high) = (shape_of(op.source()), shape_of(op.result()), op.static_low(), op.static_high());
    let rank = source.len();
    ensure!(low.len() == rank && high.len() == rank, "needs a low and a high padding for each of {rank} dimensions");
    let padded = || source.iter().zip(low).zip(high).map(|((&size, &low), &high)| size_sum(size_sum(size, low), high));
    ensure!(
        result.len() == rank && padded().zip(result).all(|(padded, &size)| padded == DYNAMIC || padded == size),
        "gives the shape {}, but its result type has {}",
        ShapeText(&padded().collect::<Vec<_>>()),
        ShapeText(result)
    );
    Ok(())
}

/// MLIR does not check that there is an operand for each dynamic padding.
pub(super) fn has_whole_paddings(op: PadOp<'_, '_>) -> bool {
    is_index_list(op.low(), op.static_low()) && is_index_list(op.high(), op.static_high())
}

pub(super) fn verify_regions_pad_op(op: PadOp<'_, '_>) -> Result<()> {
    verify_element_body(op.region(), op.result())
}

/// Checks a region that computes an element of `tensor` from its indices.
fn verify_element_body<'m, 'c>(region: Region<'m, 'c>, tensor: Value<'m, 'c>) -> Result<()> {
    let Some(body) = region.entry() else { return Ok(()) };
    let (rank, element) = (shape_of(tensor).len(), tensor.ty().element_or_self());
    ensure!(
        body.arguments().len() == rank && body.arguments().all(|argument| argument.ty().isa::<IndexType>()),
        "needs a body with {rank} arguments of type 'index'"
    );
    let yields_element = body.last().is_some_and(|last| last.operand_range().types().eq([element]));
    ensure!(yields_element, "needs a body that yields '{element}'");
    Ok(())
}

pub(super) fn verify_concat_op(op: ConcatOp<'_, '_>) -> Result<()> {
    ensure!(!op.inputs().is_empty(), "needs at least one input");
    let (result, rank) = (shape_of(op.result()), shape_of(op.result()).len());
    let Some(axis) = usize::try_from(op.dim()).ok().filter(|&axis| axis < rank) else {
        bail!("cannot join along dimension {}, since the rank is {rank}", op.dim());
    };
    let mut joined = vec![DYNAMIC; rank];
    joined[axis] = 0;
    for input in op.inputs() {
        verify_same_elements(input, op.result())?;
        ensure!(shape_of(input).len() == rank, "needs inputs of rank {rank}, but has '{}'", input.ty());
        for (dim, (known, &size)) in joined.iter_mut().zip(shape_of(input)).enumerate() {
            if dim == axis {
                *known = size_sum(*known, size);
            } else {
                ensure!(sizes_agree(*known, size), "has inputs of the sizes {known} and {size} in dimension {dim}");
                *known = if size == DYNAMIC { *known } else { size };
            }
        }
    }
    ensure!(
        shapes_agree(&joined, result),
        "gives the shape {}, but its result type has {}",
        ShapeText(&joined),
        ShapeText(result)
    );
    Ok(())
}
