//! The operations on descriptors of blocks.

use std::borrow::Cow;

use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::access::{verify_memory_space, verify_read_hints, verify_write_hints};
use super::{CreateNdDescOp, LoadNdOp, PrefetchNdOp, StoreNdOp, TensorDescType, UpdateNdOffsetOp};
use crate::hooks::{ShapeText, is_index_list, shape_of, verify_same_elements};

fn block_of<'c>(descriptor: Value<'_, 'c>) -> Result<TensorDescType<'c>> {
    let ty: TensorDescType<'c> = descriptor.ty().cast()?;
    ensure!(ty.chunk_size().is_none(), "needs the descriptor of a block, not a scattered one");
    Ok(ty)
}

/// A block that can be loaded and stored.
fn tile_of<'c>(descriptor: Value<'_, 'c>) -> Result<TensorDescType<'c>> {
    let ty = block_of(descriptor)?;
    ensure!(ty.shape().len() <= 2, "needs a block of one or two dimensions");
    Ok(ty)
}

/// An empty list is like none.
fn verify_offsets(offsets: Option<&[i64]>, rank: usize) -> Result<()> {
    let count = offsets.unwrap_or_default().len();
    ensure!(count == 0 || count == rank, "needs {rank} offsets, but has {count}");
    Ok(())
}

/// The custom form has the shape and the strides together, or neither.
pub(super) fn has_whole_lists(op: CreateNdDescOp<'_, '_>) -> bool {
    let lists =
        [(op.offsets(), op.const_offsets()), (op.shape(), op.const_shape()), (op.strides(), op.const_strides())];
    op.const_shape().is_some() == op.const_strides().is_some()
        && lists.into_iter().all(|(values, entries)| is_index_list(values, entries.unwrap_or_default()))
}

pub(super) fn verify_create_nd_tdesc_op(op: CreateNdDescOp<'_, '_>) -> Result<()> {
    let (source, ty) = (op.source(), block_of(op.tensor_desc())?);
    verify_memory_space(source, ty)?;
    let length = |list: Option<&[i64]>| list.unwrap_or(shape_of(source)).len();
    let (rank, strides) = (length(op.const_shape()), length(op.const_strides()));
    if source.ty().isa::<MemRefType>() {
        verify_same_elements(source, op.tensor_desc())?;
    } else {
        ensure!(rank > 0 && strides > 0, "needs a shape and strides, as its source is an address");
    }
    ensure!(strides == rank, "needs {rank} strides, but has {strides}");
    ensure!(ty.shape().len() <= rank, "cannot describe more dimensions than the {rank} of its source");
    verify_offsets(op.const_offsets(), rank)
}

pub(super) fn verify_update_nd_offset_op(op: UpdateNdOffsetOp<'_, '_>) -> Result<()> {
    let (rank, count) = (block_of(op.tensor_desc())?.shape().len(), op.const_offsets().len());
    ensure!(count == rank, "needs {rank} offsets, but has {count}");
    Ok(())
}

pub(super) fn verify_prefetch_nd_op(op: PrefetchNdOp<'_, '_>) -> Result<()> {
    verify_read_hints([op.l1_hint(), op.l2_hint(), op.l3_hint()])?;
    verify_offsets(op.const_offsets(), block_of(op.tensor_desc())?.shape().len())
}

/// Whether a vector is what one lane has of a block, which it is if it is flat and smaller. Then it must go evenly into it.
fn is_share_of_lane(vector: &[i64], ty: TensorDescType<'_>) -> Result<bool> {
    let total = ty.shape().iter().fold(ty.array_length(), |total, &size| total.wrapping_mul(size));
    let &[count] = vector else { return Ok(false) };
    if count >= total {
        return Ok(false);
    }
    ensure!(ty.layout().is_none(), "works for one lane, so its descriptor cannot have a layout");
    ensure!(total.checked_rem(count) == Some(0), "cannot deal out {total} elements as {count} for each lane");
    Ok(true)
}

fn verify_shape(found: &[i64], wanted: &[i64]) -> Result<()> {
    ensure!(found == wanted, "needs a vector of the shape {}, not {}", ShapeText(wanted), ShapeText(found));
    Ok(())
}

pub(super) fn verify_load_nd_op(op: LoadNdOp<'_, '_>) -> Result<()> {
    verify_read_hints([op.l1_hint(), op.l2_hint(), op.l3_hint()])?;
    let (ty, found) = (tile_of(op.tensor_desc())?, shape_of(op.value()));
    if is_share_of_lane(found, ty)? {
        return Ok(());
    }
    // A transposition or a packing that does not suit the block has no effect.
    let transposed =
        |order: &[i64]| order.iter().map(|&dim| ty.shape().get(usize::try_from(dim).ok()?).copied()).collect();
    let mut wanted = op.transpose().and_then(transposed).map_or(Cow::Borrowed(ty.shape()), Cow::Owned);
    if let (true, &[rows, columns], Some(&factor)) = (op.packed(), &*wanted, found.last()) {
        wanted = vec![rows / factor, columns, factor].into();
    }
    if ty.array_length() > 1 {
        wanted.to_mut().insert(0, ty.array_length());
    }
    verify_shape(found, &wanted)?;
    verify_offsets(op.const_offsets(), ty.shape().len())
}

pub(super) fn verify_store_nd_op(op: StoreNdOp<'_, '_>) -> Result<()> {
    verify_write_hints([op.l1_hint(), op.l2_hint(), op.l3_hint()])?;
    let (ty, found) = (tile_of(op.tensor_desc())?, shape_of(op.value()));
    ensure!(ty.array_length() <= 1, "cannot store an array of blocks");
    if is_share_of_lane(found, ty)? {
        return Ok(());
    }
    verify_shape(found, ty.shape())?;
    verify_offsets(op.const_offsets(), ty.shape().len())
}
