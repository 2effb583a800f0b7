//! Strided slices of vectors.

use attrium::prelude::*;
use attrium::{Result, ensure};

use super::shapes::{Dim, dims, vector_type, verify_vector};
use super::{ExtractStridedSliceOp, InsertStridedSliceOp};

fn numbers(list: ArrayAttr<'_>) -> impl Iterator<Item = i64> + Clone {
    list.iter().filter_map(|entry| entry.dyn_cast().and_then(IntegerAttr::to_i64))
}

fn verify_unit_strides(strides: ArrayAttr<'_>, count: usize) -> Result<()> {
    ensure!(strides.len() == count && numbers(strides).all(|stride| stride == 1), "needs {count} strides, each of 1");
    Ok(())
}

fn verify_within(offset: i64, size: i64, whole: Dim) -> Result<()> {
    let length = whole.size;
    ensure!(
        (0..length).contains(&offset) && (1..=length - offset).contains(&size),
        "has a slice of size {size} at offset {offset} in a dimension of size {length}"
    );
    Ok(())
}

pub(super) fn verify_extract_strided_slice_op(op: ExtractStridedSliceOp<'_, '_>) -> Result<()> {
    let (source, count) = (vector_type(op.source())?, op.offsets().len());
    ensure!(count <= source.shape().len(), "has {count} offsets in a vector of rank {}", source.shape().len());
    ensure!(op.sizes().len() == count, "needs {count} sizes, one for each offset");
    verify_unit_strides(op.strides(), count)?;
    for ((offset, size), whole) in numbers(op.offsets()).zip(numbers(op.sizes())).zip(dims(source)) {
        verify_within(offset, size, whole)?;
        ensure!(!whole.is_scalable || size == whole.size, "cannot take a part of a scalable dimension");
    }
    let sliced = numbers(op.sizes()).zip(dims(source)).map(|(size, whole)| Dim { size, ..whole });
    verify_vector("a result", op.result(), sliced.chain(dims(source).skip(count)), source.element_type())
}

pub(super) fn verify_insert_strided_slice_op(op: InsertStridedSliceOp<'_, '_>) -> Result<()> {
    let (part, dest) = (vector_type(op.value_to_store())?, vector_type(op.dest())?);
    let (part_rank, rank) = (part.shape().len(), dest.shape().len());
    ensure!(part_rank <= rank, "cannot insert a vector of rank {part_rank} into one of rank {rank}");
    ensure!(op.offsets().len() == rank, "needs {rank} offsets, one for each dimension of the destination");
    verify_unit_strides(op.strides(), part_rank)?;
    let parts = std::iter::repeat_n(None, rank - part_rank).chain(dims(part).map(Some));
    for ((offset, part), whole) in numbers(op.offsets()).zip(parts).zip(dims(dest)) {
        verify_within(offset, part.map_or(1, |part| part.size), whole)?;
        let is_fixed_or_whole = |part: Dim| part == whole || !(part.is_scalable || whole.is_scalable);
        ensure!(part.is_none_or(is_fixed_or_whole), "cannot replace a part of a scalable dimension");
    }
    Ok(())
}
