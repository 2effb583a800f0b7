//! Loads and stores of whole vectors.

use attrium::ir::{Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::shapes::{Dim, dims, vector_type, verify_type};
use super::{CompressStoreOp, ExpandLoadOp, GatherOp, LoadOp, MaskedLoadOp, MaskedStoreOp, ScatterOp, StoreOp};
use crate::hooks::{ShapeText, shape_of, verify_index_count, verify_same_elements};

pub(super) fn verify_load_op(op: LoadOp<'_, '_>) -> Result<()> {
    verify_contiguous_access(op.base(), op.indices(), op.result())
}

pub(super) fn verify_store_op(op: StoreOp<'_, '_>) -> Result<()> {
    verify_contiguous_access(op.base(), op.indices(), op.value_to_store())
}

fn verify_contiguous_access<'c>(base: Value<'_, 'c>, indices: ValueRange<'_, 'c>, value: Value<'_, 'c>) -> Result<()> {
    let (memref, vector) = (base.ty().cast::<MemRefType<'c>>()?, vector_type(value)?);
    let has_unit_stride =
        || memref.strided_layout().is_some_and(|it| it.strides().last().is_none_or(|&last| last == 1));
    ensure!(
        memref.layout().is_none() || dims(vector).all(|dim| dim == Dim::fixed(1)) || has_unit_stride(),
        "needs a memref whose last stride is 1"
    );
    ensure!(vector.shape().len() <= memref.shape().len(), "has a vector of higher rank than its memref");
    match memref.element_type().isa::<VectorType>() {
        true => verify_type("a vector", value, memref.element_type())?,
        false => verify_same_elements(base, value)?,
    }
    verify_index_count(indices, memref.shape().len())
}

pub(super) fn verify_maskedload_op(op: MaskedLoadOp<'_, '_>) -> Result<()> {
    verify_base(op.base(), op.indices(), op.result())?;
    verify_lanes("a mask", op.mask(), op.result())?;
    verify_type("a pass-through value", op.pass_thru(), op.result().ty())
}

pub(super) fn verify_maskedstore_op(op: MaskedStoreOp<'_, '_>) -> Result<()> {
    verify_base(op.base(), op.indices(), op.value_to_store())?;
    verify_lanes("a mask", op.mask(), op.value_to_store())
}

pub(super) fn verify_gather_op(op: GatherOp<'_, '_>) -> Result<()> {
    verify_base(op.base(), op.offsets(), op.result())?;
    verify_lanes("indices", op.indices(), op.result())?;
    verify_lanes("a mask", op.mask(), op.result())?;
    verify_type("a pass-through value", op.pass_thru(), op.result().ty())
}

pub(super) fn verify_scatter_op(op: ScatterOp<'_, '_>) -> Result<()> {
    verify_base(op.base(), op.offsets(), op.value_to_store())?;
    verify_lanes("indices", op.indices(), op.value_to_store())?;
    verify_lanes("a mask", op.mask(), op.value_to_store())
}

pub(super) fn verify_expandload_op(op: ExpandLoadOp<'_, '_>) -> Result<()> {
    verify_base(op.base(), op.indices(), op.result())?;
    verify_rows(op.mask(), op.result())?;
    verify_type("a pass-through value", op.pass_thru(), op.result().ty())
}

pub(super) fn verify_compressstore_op(op: CompressStoreOp<'_, '_>) -> Result<()> {
    verify_base(op.base(), op.indices(), op.value_to_store())?;
    verify_rows(op.mask(), op.value_to_store())
}

fn verify_base<'c>(base: Value<'_, 'c>, indices: ValueRange<'_, 'c>, vector: Value<'_, 'c>) -> Result<()> {
    verify_same_elements(base, vector)?;
    verify_index_count(indices, base_rank(base.ty())?)
}

pub(super) fn base_rank(base: Ty<'_>) -> Result<usize> {
    let shape = base.dyn_cast().map(MemRefType::shape).or_else(|| base.dyn_cast().map(RankedTensorType::shape));
    let Some(shape) = shape else { bail!("needs a ranked memref or tensor, but has '{base}'") };
    Ok(shape.len())
}

fn verify_lanes(what: &str, given: Value<'_, '_>, vector: Value<'_, '_>) -> Result<()> {
    let (given, wanted) = (shape_of(given), shape_of(vector));
    ensure!(given == wanted, "needs {what} of shape {}, but has {}", ShapeText(wanted), ShapeText(given));
    Ok(())
}

fn verify_rows(mask: Value<'_, '_>, vector: Value<'_, '_>) -> Result<()> {
    ensure!(shape_of(mask).first() == shape_of(vector).first(), "needs a mask as long as its vector");
    Ok(())
}
