//! The checks of the operations on buffers and on workgroup memory.

use attrium::builtin::StridedLayoutAttr;
use attrium::ir::{Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{
    AddressSpace, AddressSpaceAttr, FatRawBufferCastOp, GatherToLdsOp, RawBufferAtomicCmpswapOp, RawBufferAtomicFaddOp,
    RawBufferAtomicFmaxOp, RawBufferAtomicSmaxOp, RawBufferAtomicUminOp, RawBufferLoadOp, RawBufferStoreOp,
    TdmGatherBase, TransposeLoadOp,
};
use crate::gpu;
use crate::hooks::{shape_of, verify_index_count, verify_same_elements};

/// Where a memref is, whether its memory space is a number or an attribute of `gpu` or `amdgpu`.
#[derive(Clone, Copy, PartialEq)]
enum Memory {
    Global,
    Workgroup,
    FatRawBuffer,
    Other,
}

fn memory_of(memref: Value<'_, '_>) -> Memory {
    let Some(space) = memref.ty().dyn_cast::<MemRefType>().and_then(MemRefType::memory_space) else {
        return Memory::Global;
    };
    let number = space.dyn_cast::<IntegerAttr>().and_then(IntegerAttr::to_i64);
    let portable = space.dyn_cast::<gpu::AddressSpaceAttr>().map(gpu::AddressSpaceAttr::value);
    let own = space.dyn_cast::<AddressSpaceAttr>().map(AddressSpaceAttr::value);
    match (number, portable, own) {
        (Some(0 | 1), ..) | (_, Some(gpu::AddressSpace::Global), _) => Memory::Global,
        (Some(3), ..) | (_, Some(gpu::AddressSpace::Workgroup), _) => Memory::Workgroup,
        (Some(7), ..) | (.., Some(AddressSpace::FatRawBuffer)) => Memory::FatRawBuffer,
        _ => Memory::Other,
    }
}

fn verify_buffer_access(memref: Value<'_, '_>, indices: ValueRange<'_, '_>) -> Result<()> {
    ensure!(memory_of(memref) == Memory::Global, "needs a memref in global memory");
    verify_index_count(indices, shape_of(memref).len())
}

pub(super) fn verify_raw_buffer_load_op(op: RawBufferLoadOp<'_, '_>) -> Result<()> {
    verify_buffer_access(op.memref(), op.indices())
}

pub(super) fn verify_raw_buffer_store_op(op: RawBufferStoreOp<'_, '_>) -> Result<()> {
    verify_buffer_access(op.memref(), op.indices())
}

pub(super) fn verify_raw_buffer_atomic_cmpswap_op(op: RawBufferAtomicCmpswapOp<'_, '_>) -> Result<()> {
    verify_buffer_access(op.memref(), op.indices())
}

pub(super) fn verify_raw_buffer_atomic_fadd_op(op: RawBufferAtomicFaddOp<'_, '_>) -> Result<()> {
    verify_buffer_access(op.memref(), op.indices())
}

pub(super) fn verify_raw_buffer_atomic_fmax_op(op: RawBufferAtomicFmaxOp<'_, '_>) -> Result<()> {
    verify_buffer_access(op.memref(), op.indices())
}

pub(super) fn verify_raw_buffer_atomic_smax_op(op: RawBufferAtomicSmaxOp<'_, '_>) -> Result<()> {
    verify_buffer_access(op.memref(), op.indices())
}

pub(super) fn verify_raw_buffer_atomic_umin_op(op: RawBufferAtomicUminOp<'_, '_>) -> Result<()> {
    verify_buffer_access(op.memref(), op.indices())
}

/// Whether a layout has the strides that a memref of these sizes has without one.
fn is_row_major(sizes: &[i64], strides: &[i64]) -> bool {
    match sizes {
        [] | [_] => strides.iter().all(|&stride| stride == 1),
        _ if sizes.contains(&ShapedType::DYNAMIC) => false,
        _ => {
            let step =
                |wanted: i64, (&size, &stride): (&i64, &i64)| (stride == wanted).then(|| wanted.wrapping_mul(size));
            sizes.iter().zip(strides).rev().try_fold(1, step).is_some()
        }
    }
}

pub(super) fn infer_fat_raw_buffer_cast_op<'c>(op: FatRawBufferCastOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    let ctx = op.context();
    let Some(source) = op.source().ty().dyn_cast::<MemRefType<'c>>() else { bail!("needs a memref") };
    let mut layout = source.layout();
    if let Some(old) = layout.filter(|_| op.reset_offset()) {
        let Some(old) = old.dyn_cast::<StridedLayoutAttr<'c>>() else { bail!("cannot reset the offset of '{source}'") };
        if old.offset() != 0 {
            let strides = old.strides();
            layout = (!is_row_major(source.shape(), strides)).then(|| StridedLayoutAttr::get(ctx, 0, strides).into());
        }
    }
    let space = AddressSpaceAttr::get(ctx, AddressSpace::FatRawBuffer);
    let result = MemRefType::get_checked(ctx, source.shape(), source.element_type(), layout, Some(space.into()))?;
    Ok(vec![result.into()])
}

/// The size of a scalar or of all elements of a vector.
fn bits_of(ty: Ty<'_>) -> Option<u64> {
    let count = ty.dyn_cast::<ShapedType>().map_or(Some(1), ShapedType::num_elements)?;
    count.checked_mul(u64::from(ty.element_or_self().bit_width()?))
}

fn has_contiguous_rows(ty: MemRefType<'_>) -> bool {
    ty.layout().is_none()
        || ty.shape().last().is_none_or(|&size| size == 1)
        || ty.strided_layout().is_some_and(|layout| layout.strides().last() == Some(&1))
}

pub(super) fn verify_gather_to_lds_op(op: GatherToLdsOp<'_, '_>) -> Result<()> {
    let (from, to, unit) = (op.src(), op.dst(), op.transfer_type());
    verify_same_elements(from, to)?;
    let is_global = matches!(memory_of(from), Memory::Global | Memory::FatRawBuffer);
    ensure!(is_global, "must read from global memory or a fat raw buffer");
    ensure!(memory_of(to) == Memory::Workgroup, "must write to workgroup memory");
    let is_contiguous = to.ty().dyn_cast::<MemRefType>().is_some_and(has_contiguous_rows);
    ensure!(is_contiguous, "must write to a memref whose last dimension is contiguous");
    let fits = matches!(bits_of(unit), Some(8 | 16 | 32 | 96 | 128));
    ensure!(fits, "must transfer 8, 16, 32, 96 or 128 bits, not '{unit}'");
    Ok(())
}

pub(super) fn verify_transpose_load_op(op: TransposeLoadOp<'_, '_>) -> Result<()> {
    ensure!(memory_of(op.src()) == Memory::Workgroup, "must read from workgroup memory");
    let ty = op.result().ty();
    let exists =
        matches!((ty.element_or_self().bit_width(), bits_of(ty)), (Some(4 | 8 | 16), Some(64)) | (Some(6), Some(96)));
    ensure!(exists, "cannot load '{ty}' transposed");
    Ok(())
}

pub(super) fn verify_tdm_gather_base_type(base: &TdmGatherBase<'_>) -> Result<()> {
    let ty = base.index_type;
    ensure!(ty.is_signless_integer(16) || ty.is_signless_integer(32), "indices must be 'i16' or 'i32', not '{ty}'");
    Ok(())
}
