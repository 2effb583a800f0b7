//! Operations that give another type to the same elements, or tell about a memref.

use attrium::ir::ResultNames;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::layout::{memref_of, strides_of, verify_same_space};
use super::{AssumeAlignmentOp, CastOp, DistinctObjectsOp, ExtractStridedMetadataOp, MemorySpaceCastOp};
use crate::hooks::{shapes_agree, sizes_agree, verify_same_elements};

pub(super) fn verify_cast_op<'c>(op: CastOp<'_, 'c>) -> Result<()> {
    verify_same_elements(op.source(), op.dest())?;
    verify_same_space(op.source(), op.dest())?;
    match [op.source(), op.dest()].map(|value| value.ty().dyn_cast::<MemRefType<'c>>()) {
        [Some(from), Some(to)] if from.layout() != to.layout() => {
            let (before, after) = (strides_of(from)?, strides_of(to)?);
            ensure!(
                sizes_agree(before.offset(), after.offset()) && shapes_agree(before.strides(), after.strides()),
                "cannot change the layout from {before} to {after}"
            );
        }
        [from, to] => ensure!(from.or(to).is_some(), "cannot cast one unranked memref to another"),
    }
    Ok(())
}

pub(super) fn verify_memory_space_cast_op<'c>(op: MemorySpaceCastOp<'_, 'c>) -> Result<()> {
    let (from, to) = (op.source().ty(), op.dest().ty());
    let form = |ty: Ty<'c>| ty.dyn_cast::<MemRefType<'c>>().map(|ranked| (ranked.shape(), ranked.layout()));
    ensure!(form(from) == form(to), "can change only the memory space, but casts '{from}' to '{to}'");
    Ok(())
}

pub(super) fn verify_assume_alignment_op(op: AssumeAlignmentOp<'_, '_>) -> Result<()> {
    let alignment = op.alignment();
    ensure!(alignment.count_ones() == 1, "needs an alignment that is a power of two, not {alignment}");
    Ok(())
}

pub(super) fn infer_distinct_objects_op<'c>(op: DistinctObjectsOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    Ok(op.operand_range().types().collect())
}

pub(super) fn verify_distinct_objects_op(op: DistinctObjectsOp<'_, '_>) -> Result<()> {
    ensure!(!op.operand_range().is_empty(), "needs at least one memref");
    Ok(())
}

pub(super) fn infer_extract_strided_metadata_op<'c>(op: ExtractStridedMetadataOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    let (ctx, source) = (op.context(), memref_of(op.source())?);
    // The buffer, the offset, and a size and a stride for each dimension.
    let mut types = vec![ctx.index_type(); 2 + 2 * source.shape().len()];
    types[0] = MemRefType::get_checked(ctx, &[], source.element_type(), None, source.memory_space())?.erase();
    Ok(types)
}

pub(super) fn name_results_extract_strided_metadata_op(
    op: ExtractStridedMetadataOp<'_, '_>,
    names: &mut ResultNames<'_>,
) {
    names.result(0).text("base_buffer");
    names.result(1).text("offset");
    if let rank @ 1.. = op.sizes().len() {
        names.result(2).text("sizes");
        names.result(2 + rank).text("strides");
    }
}
