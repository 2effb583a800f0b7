//! Reading and writing elements and slices.

use attrium::ir::{Trait, Value};
use attrium::{Result, ensure};

use super::{ExtractOp, ExtractSliceOp, InsertOp, InsertSliceOp, ParallelInsertSliceOp};
use crate::hooks::{Slice, shape_of, slice_of, verify_index_count, verify_same_elements};

pub(super) fn verify_extract_op(op: ExtractOp<'_, '_>) -> Result<()> {
    verify_index_count(op.indices(), shape_of(op.tensor()).len())
}

pub(super) fn verify_insert_op(op: InsertOp<'_, '_>) -> Result<()> {
    verify_index_count(op.indices(), shape_of(op.dest()).len())
}

pub(super) fn verify_extract_slice_op(op: ExtractSliceOp<'_, '_>) -> Result<()> {
    verify_part(slice_of!(op, shape_of(op.source()).len())?, op.source(), op.result())
}

pub(super) fn verify_insert_slice_op(op: InsertSliceOp<'_, '_>) -> Result<()> {
    verify_part(slice_of!(op, shape_of(op.dest()).len())?, op.dest(), op.source())
}

pub(super) fn verify_parallel_insert_slice_op(op: ParallelInsertSliceOp<'_, '_>) -> Result<()> {
    // Any dialect may have such an operation, and each ends the body of its loop.
    ensure!(
        op.parent().is_none_or(|parent| parent.definition().is_none() || parent.has(Trait::Terminator)),
        "must be directly in an operation that combines parallel results, such as 'scf.forall.in_parallel'"
    );
    verify_part(slice_of!(op, shape_of(op.dest()).len())?, op.dest(), op.source())
}

fn verify_part<'c>(slice: Slice<'_>, whole: Value<'_, 'c>, part: Value<'_, 'c>) -> Result<()> {
    verify_same_elements(whole, part)?;
    slice.verify_shape(shape_of(part))?;
    slice.verify_within(shape_of(whole))
}
