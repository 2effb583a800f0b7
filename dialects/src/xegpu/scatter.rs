//! The operations on chunks that are scattered over memory.
//!
//! They take either a descriptor, which holds the offsets, or a memref or an address with offsets of their own.

use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::access::{verify_memory_space, verify_read_hints, verify_write_hints};
use super::{CreateDescOp, LoadGatherOp, PrefetchOp, StoreScatterOp, TensorDescType, UpdateOffsetOp};
use crate::hooks::{ShapeText, shape_of, verify_same_elements};

/// A descriptor's type and the size of its chunks.
fn scattered<'c>(descriptor: Value<'_, 'c>) -> Result<(TensorDescType<'c>, i64)> {
    let ty: TensorDescType<'c> = descriptor.ty().cast()?;
    let Some(chunk) = ty.chunk_size() else { bail!("needs a scattered descriptor, not that of a block") };
    Ok((ty, chunk))
}

/// Checks that there is one element of `per_chunk` for each chunk in a shape.
fn verify_per_chunk(what: &str, per_chunk: Value<'_, '_>, shape: &[i64], chunk: i64) -> Result<()> {
    let wanted = shape.split_last().filter(|_| chunk > 1).map_or(shape, |(_, chunks)| chunks);
    let found = if is_vector(per_chunk) { shape_of(per_chunk) } else { &[1] };
    ensure!(found == wanted, "needs {what} of the shape {}, not {}", ShapeText(wanted), ShapeText(found));
    Ok(())
}

fn is_vector(value: Value<'_, '_>) -> bool {
    value.ty().isa::<VectorType>()
}

fn element_count(value: Value<'_, '_>) -> i64 {
    shape_of(value).iter().fold(1, |count, &size| size.saturating_mul(count))
}

pub(super) fn verify_create_tdesc_op(op: CreateDescOp<'_, '_>) -> Result<()> {
    let (ty, chunk) = scattered(op.tensor_desc())?;
    verify_memory_space(op.source(), ty)?;
    verify_per_chunk("offsets", op.offsets(), ty.shape(), chunk)
}

pub(super) fn verify_update_offset_op(op: UpdateOffsetOp<'_, '_>) -> Result<()> {
    let (ty, chunk) = scattered(op.tensor_desc())?;
    verify_per_chunk("offsets", op.offsets(), ty.shape(), chunk)
}

fn verify_offsets(memory: Value<'_, '_>, offsets: Option<Value<'_, '_>>) -> Result<()> {
    if memory.ty().isa::<TensorDescType>() {
        ensure!(offsets.is_none(), "takes no offsets, as its descriptor has them");
        return scattered(memory).map(drop);
    }
    ensure!(offsets.is_some(), "needs offsets, as it has no descriptor");
    Ok(())
}

pub(super) fn verify_prefetch_op(op: PrefetchOp<'_, '_>) -> Result<()> {
    verify_read_hints([op.l1_hint(), op.l2_hint(), op.l3_hint()])?;
    verify_offsets(op.source(), op.offsets())?;
    ensure!(
        op.offset_align_byte().is_some() == op.source().ty().isa::<IntegerType>(),
        "needs 'offset_align_byte' if its source is an address, and only then"
    );
    Ok(())
}

pub(super) fn verify_load_op(op: LoadGatherOp<'_, '_>) -> Result<()> {
    verify_read_hints([op.l1_hint(), op.l2_hint(), op.l3_hint()])?;
    Access { memory: op.source(), offsets: op.offsets(), mask: op.mask(), value: op.value() }.verify(op.chunk_size())
}

pub(super) fn verify_store_op(op: StoreScatterOp<'_, '_>) -> Result<()> {
    verify_write_hints([op.l1_hint(), op.l2_hint(), op.l3_hint()])?;
    Access { memory: op.dest(), offsets: op.offsets(), mask: op.mask(), value: op.value() }.verify(op.chunk_size())
}

/// A load or a store.
#[derive(Clone, Copy)]
struct Access<'m, 'c> {
    memory: Value<'m, 'c>,
    offsets: Option<Value<'m, 'c>>,
    mask: Value<'m, 'c>,
    value: Value<'m, 'c>,
}

impl Access<'_, '_> {
    fn verify(self, chunk_size: Option<i64>) -> Result<()> {
        verify_offsets(self.memory, self.offsets)?;
        if self.offsets.is_none() {
            return self.verify_by_descriptor();
        }
        if self.memory.ty().isa::<MemRefType>() {
            verify_same_elements(self.memory, self.value)?;
        }
        self.verify_by_offsets(chunk_size.unwrap_or(1))
    }

    fn has_scalar_place(self) -> bool {
        !is_vector(self.mask) && !self.offsets.is_some_and(is_vector)
    }

    fn verify_scalar(self, chunk: i64) -> Result<()> {
        ensure!(chunk <= 1, "needs a vector for a chunk of {chunk} elements");
        ensure!(self.has_scalar_place(), "needs a vector as its value, as its mask or its offsets are one");
        Ok(())
    }

    fn verify_by_descriptor(self) -> Result<()> {
        let (ty, chunk) = scattered(self.memory)?;
        if !is_vector(self.value) {
            return self.verify_scalar(chunk);
        }
        verify_same_elements(self.memory, self.value)?;
        verify_per_chunk("a mask", self.mask, ty.shape(), chunk)?;
        let found = shape_of(self.value);
        if found == [chunk] {
            ensure!(ty.layout().is_none(), "works for one lane, so its descriptor cannot have a layout");
        } else {
            ensure!(found == ty.shape(), "needs a vector that is one chunk, or has the shape of '{ty}'");
        }
        Ok(())
    }

    fn verify_by_offsets(self, chunk: i64) -> Result<()> {
        if !is_vector(self.value) {
            return self.verify_scalar(chunk);
        }
        let (shape, count) = (shape_of(self.value), element_count(self.value));
        if self.has_scalar_place() || (chunk > 1 && shape.len() == 1) {
            ensure!(count == chunk, "needs a vector of {chunk} elements for one chunk, not {count}");
        }
        if self.has_scalar_place() {
            return Ok(());
        }
        ensure!(is_vector(self.mask), "needs a vector as its mask, as its offsets are one");
        if element_count(self.mask) == 1 && (chunk > 1 || count == 1) {
            return Ok(());
        }
        verify_per_chunk("a mask", self.mask, shape, chunk)
    }
}
