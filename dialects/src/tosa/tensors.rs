//! What the checks need to know of tensors, which may be unranked.

use attrium::builtin::UnrankedTensorType;
use attrium::ir::Value;
use attrium::ir::matchers::Match;
use attrium::num::Int;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::ConstOp;
use crate::hooks::{DYNAMIC, ShapeText, shapes_agree, sizes_agree};
use crate::quant::QuantizedType;

/// The sizes of a ranked tensor.
pub(super) fn sizes<'c>(value: Value<'_, 'c>) -> Option<&'c [i64]> {
    value.ty().dyn_cast().map(RankedTensorType::shape)
}

/// The size of one dimension, which is dynamic if the type does not tell it.
pub(super) fn size(value: Value<'_, '_>, axis: usize) -> i64 {
    sizes(value).and_then(|sizes| sizes.get(axis)).copied().unwrap_or(DYNAMIC)
}

pub(super) fn known(size: i64) -> Option<i128> {
    (size != DYNAMIC).then_some(size.into())
}

pub(super) fn element<'c>(value: Value<'_, 'c>) -> Ty<'c> {
    value.ty().element_or_self()
}

/// The element type, with the integer that stores a quantized type in its place.
pub(super) fn stored_element<'c>(value: Value<'_, 'c>) -> Ty<'c> {
    let ty = element(value);
    match ty.dyn_cast().and_then(QuantizedType::storage) {
        Some(storage) if storage.is_signed => IntegerType::get(ty.context(), storage.width).into(),
        Some(storage) => IntegerType::unsigned(ty.context(), storage.width).into(),
        None => ty,
    }
}

pub(super) fn has_storage_width(ty: Ty<'_>, width: u32) -> bool {
    ty.dyn_cast().and_then(QuantizedType::storage).is_some_and(|storage| storage.width == width)
}

pub(super) fn integer_width(ty: Ty<'_>) -> Option<u32> {
    ty.dyn_cast().map(IntegerType::width)
}

pub(super) fn tensor_of<'c>(shape: Option<&[i64]>, element: Ty<'c>) -> Result<Ty<'c>> {
    match shape {
        Some(shape) => RankedTensorType::get_checked(element.context(), shape, element, None).map(Into::into),
        None => UnrankedTensorType::get_checked(element.context(), element).map(Into::into),
    }
}

/// The elements that a constant gives a value.
pub(super) fn constant<'c>(value: Value<'_, 'c>) -> Option<DenseElementsAttr<'c>> {
    match value.defining_op()?.dyn_cast::<ConstOp<'_, 'c>>() {
        Some(op) => op.values().dyn_cast(),
        None => value.constant()?.dyn_cast(),
    }
}

/// The first of a constant's integers, read as signed.
pub(super) fn first_integer(value: Value<'_, '_>) -> Option<i64> {
    constant(value)?.values::<Int>()?.next()?.to_i64()
}

pub(super) fn verify_axis(axis: i32, value: Value<'_, '_>) -> Result<usize> {
    match usize::try_from(axis) {
        Ok(axis) if sizes(value).is_none_or(|sizes| axis < sizes.len()) => Ok(axis),
        _ => bail!("has no axis {axis} in '{}'", value.ty()),
    }
}

pub(super) fn verify_rank(what: &str, value: Value<'_, '_>, wanted: usize) -> Result<()> {
    let given = sizes(value).map_or(wanted, <[i64]>::len);
    ensure!(given == wanted, "needs {what} of rank {wanted}, but has one of rank {given}");
    Ok(())
}

pub(super) fn verify_same_rank(input: Value<'_, '_>, output: Value<'_, '_>) -> Result<()> {
    sizes(input).map_or(Ok(()), |sizes| verify_rank("a result", output, sizes.len()))
}

pub(super) fn verify_shape(what: &str, value: Value<'_, '_>, wanted: &[i64]) -> Result<()> {
    match sizes(value).filter(|given| !shapes_agree(given, wanted)) {
        Some(given) => bail!("needs {what} of shape {}, but has {}", ShapeText(wanted), ShapeText(given)),
        None => Ok(()),
    }
}

pub(super) fn verify_same_shape(input: Value<'_, '_>, output: Value<'_, '_>) -> Result<()> {
    sizes(input).map_or(Ok(()), |sizes| verify_shape("a result", output, sizes))
}

/// The one size that several dimensions must have.
pub(super) fn common_size(what: &str, sizes: impl IntoIterator<Item = i64>) -> Result<i64> {
    sizes.into_iter().try_fold(DYNAMIC, |common, size| {
        ensure!(sizes_agree(common, size), "has both {common} and {size} as {what}");
        Ok(common.max(size))
    })
}
