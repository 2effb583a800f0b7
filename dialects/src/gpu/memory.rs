//! Allocating and copying memory.

use attrium::prelude::*;
use attrium::{Result, ensure};

use super::buffers::address_space;
use super::{AddressSpace, AllocOp, DynamicSharedMemoryOp, MemcpyOp};
use crate::hooks::{ShapeText, shape_of, shapes_agree, verify_allocation, verify_same_elements};

pub(super) fn verify_alloc_op(op: AllocOp<'_, '_>) -> Result<()> {
    verify_allocation(op.memref(), op.dynamic_sizes(), op.symbol_operands())
}

pub(super) fn verify_memcpy_op(op: MemcpyOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.src(), op.dst())?;
    let (from, to) = (shape_of(op.src()), shape_of(op.dst()));
    ensure!(shapes_agree(from, to), "cannot copy the shape {} to {}", ShapeText(from), ShapeText(to));
    Ok(())
}

pub(super) fn verify_dynamic_shared_memory_op(op: DynamicSharedMemoryOp<'_, '_>) -> Result<()> {
    let ty: MemRefType<'_> = op.result_memref().ty().cast()?;
    ensure!(
        address_space(ty) == Some(AddressSpace::Workgroup) && ty.shape() == [ShapedType::DYNAMIC],
        "must give a 'memref<?xi8, #gpu.address_space<workgroup>>', not '{ty}'"
    );
    Ok(())
}
