//! Operations that give the same elements another shape or type.

use std::mem;

use attrium::ir::Op;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::shapes::{Dim, bits_of, dims, row_length, vector_of, vector_type};
use super::{BitCastOp, BroadcastOp, ShapeCastOp, TransposeOp, TypeCastOp};
use crate::hooks::{shape_of, size_product, verify_same_elements};

pub(super) fn verify_broadcast_op(op: BroadcastOp<'_, '_>) -> Result<()> {
    let Some(from) = op.source().ty().dyn_cast::<VectorType<'_>>() else {
        ensure!(!op.source().ty().isa::<ShapedType>(), "needs a scalar or a vector as its source");
        return Ok(());
    };
    let to = vector_type(op.vector())?;
    let stretches = dims(from).rev().zip(dims(to).rev()).all(|(from, to)| from == to || from == Dim::fixed(1));
    ensure!(from.shape().len() <= to.shape().len() && stretches, "cannot broadcast '{from}' to '{to}'");
    Ok(())
}

pub(super) fn verify_bitcast_op(op: BitCastOp<'_, '_>) -> Result<()> {
    let (from, to) = (vector_type(op.source())?, vector_type(op.result())?);
    let is_kept = from.shape().iter().rev().skip(1).eq(to.shape().iter().rev().skip(1));
    ensure!(is_kept, "can change only the last dimension, but casts '{from}' to '{to}'");
    let row_bits = |ty: VectorType<'_>| bits_of(*op, ty.element_type(), row_length(ty));
    if let (Some(from), Some(to)) = (row_bits(from), row_bits(to)) {
        ensure!(from == to, "cannot turn rows of {from} bits into rows of {to} bits");
    }
    Ok(())
}

pub(super) fn verify_shape_cast_op(op: ShapeCastOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.source(), op.result())?;
    let (from, to) = (vector_type(op.source())?, vector_type(op.result())?);
    let count = |ty: VectorType<'_>| ty.shape().iter().copied().fold(1, i64::wrapping_mul);
    ensure!(count(from) == count(to), "cannot change the number of elements, but casts '{from}' to '{to}'");
    let scalable = |ty: VectorType<'_>| dims(ty).filter(|dim| dim.is_scalable).count();
    ensure!(scalable(from) == scalable(to), "cannot change the number of scalable dimensions");
    Ok(())
}

pub(super) fn verify_transpose_op(op: TransposeOp<'_, '_>) -> Result<()> {
    let (from, to, order) = (shape_of(op.vector()), shape_of(op.result()), op.permutation());
    let rank = from.len();
    ensure!(to.len() == rank && order.len() == rank, "needs a permutation and a result of rank {rank}");
    let mut seen = vec![false; rank];
    for (&position, &size) in order.iter().zip(to) {
        let Some(position) = usize::try_from(position).ok().filter(|&position| position < rank) else {
            bail!("has no dimension {position} to move");
        };
        ensure!(!mem::replace(&mut seen[position], true), "moves dimension {position} twice");
        ensure!(from[position] == size, "moves dimension {position} of size {} to one of size {size}", from[position]);
    }
    Ok(())
}

pub(super) fn verify_type_cast_op<'c>(op: TypeCastOp<'_, 'c>) -> Result<()> {
    let (from, to) = (op.memref().ty().cast::<MemRefType<'c>>()?, op.result().ty().cast::<MemRefType<'c>>()?);
    ensure!(is_contiguous(from) && to.layout().is_none(), "needs memrefs with the identity layout");
    ensure!(from.memory_space() == to.memory_space(), "cannot change the memory space");
    let scalar = |ty: MemRefType<'c>| ty.element_type().element_or_self();
    ensure!(scalar(from) == scalar(to), "cannot change the scalar type from '{}' to '{}'", scalar(from), scalar(to));
    let sizes = |ty: MemRefType<'c>| {
        ty.shape().iter().chain(ty.element_type().dyn_cast().map(VectorType::shape).unwrap_or_default())
    };
    ensure!(sizes(from).eq(sizes(to)), "can only move dimensions between the memref and its vectors");
    Ok(())
}

fn is_contiguous(ty: MemRefType<'_>) -> bool {
    ty.strided_layout().is_some_and(|layout| {
        let mut inner = ty.shape().iter().zip(layout.strides()).rev();
        let step = |wanted, (&size, &stride): (&i64, &i64)| {
            (stride == wanted || size <= 1).then(|| size_product(wanted, size))
        };
        ty.layout().is_none() || layout.offset() == 0 && inner.try_fold(1, step).is_some()
    })
}

pub(super) fn derive_interleave_op_result(ty: Ty<'_>) -> Option<Ty<'_>> {
    with_row_length(ty, |length| length.checked_mul(2))
}

pub(super) fn derive_deinterleave_op_res1(ty: Ty<'_>) -> Option<Ty<'_>> {
    with_row_length(ty, |length| Some((length / 2).max(1)))
}

pub(super) fn check_source_vector_even_element_count(op: Op<'_, '_>) -> bool {
    op.operands().all(|source| shape_of(source).last().is_some_and(|length| length % 2 == 0))
}

fn with_row_length(ty: Ty<'_>, change: fn(i64) -> Option<i64>) -> Option<Ty<'_>> {
    let ty = ty.dyn_cast::<VectorType<'_>>()?;
    let mut leading = dims(ty);
    let last = leading.next_back().unwrap_or(Dim::fixed(1));
    vector_of(leading.chain([Dim { size: change(last.size)?, ..last }]), ty.element_type()).ok().map(Into::into)
}
