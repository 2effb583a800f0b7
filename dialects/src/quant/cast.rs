//! Casts to and from quantized types.

use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{DequantizeCastOp, QuantizeCastOp, QuantizedType, Scaling, StorageCastOp, UniformQuantizedType};
use crate::hooks::{DYNAMIC, sizes_agree};

pub(super) fn verify_qcast_op(op: QuantizeCastOp<'_, '_>) -> Result<()> {
    verify_expressed(op.input(), op.result())
}

pub(super) fn verify_dcast_op(op: DequantizeCastOp<'_, '_>) -> Result<()> {
    verify_expressed(op.result(), op.input())
}

fn verify_expressed<'c>(real: Value<'_, 'c>, quantized: Value<'_, 'c>) -> Result<()> {
    let (ty, real) = (verify_scales_fit(quantized.ty())?, real.ty().element_or_self());
    ensure!(ty.expressed_type().map(Handle::erase) == Some(real), "needs a quantized type that expresses '{real}'");
    Ok(())
}

pub(super) fn verify_scast_op(op: StorageCastOp<'_, '_>) -> Result<()> {
    let (from, to) = (op.input().ty(), op.result().ty());
    let (stored, quantized) = if to.element_or_self().isa::<QuantizedType>() { (from, to) } else { (to, from) };
    let (ty, stored) = (verify_scales_fit(quantized)?, stored.element_or_self());
    let is_stored = ty.storage().is_some_and(|storage| stored.is_signless_integer(storage.width));
    ensure!(is_stored, "needs a quantized type that is stored in '{stored}'");
    Ok(())
}

/// Checks that the scales fit a tensor's shape, or a scalar. Returns the quantized element type.
fn verify_scales_fit<'c>(quantized: Ty<'c>) -> Result<QuantizedType<'c>> {
    let (shape, element) = (quantized.dyn_cast().map(ShapedType::shape), quantized.element_or_self());
    match (element.dyn_cast::<UniformQuantizedType<'c>>().map(|ty| *ty.scaling()), shape) {
        (None | Some(Scaling::PerTensor { .. }), _) | (Some(Scaling::PerAxis { .. }), Some(None)) => {}
        (Some(Scaling::PerAxis { axis, scales, .. }), Some(Some(shape))) => {
            let (size, count) = (size_along(shape, axis)?, scales.len() as i64);
            ensure!(sizes_agree(size, count), "has {count} scales for a dimension of size {size}");
        }
        (Some(Scaling::SubChannel { axes, block_sizes, scales, .. }), Some(Some(shape))) => {
            verify_blocks(shape, axes.iter().copied().zip(block_sizes.iter().copied()), scales.shape())?;
        }
        _ => bail!("needs a ranked tensor for a type with several scales"),
    }
    element.cast()
}

fn size_along(shape: &[i64], axis: i32) -> Result<i64> {
    let Some(&size) = shape.get(axis as usize) else { bail!("has no dimension {axis} to quantize") };
    Ok(size)
}

fn verify_blocks(shape: &[i64], blocks: impl Iterator<Item = (i32, i64)>, scales: &[i64]) -> Result<()> {
    ensure!(!shape.contains(&0), "cannot cut an empty tensor into blocks");
    ensure!(scales.len() == shape.len(), "needs scales of rank {}, but has rank {}", shape.len(), scales.len());
    let mut counts = vec![1; shape.len()];
    for (axis, block) in blocks {
        let size = size_along(shape, axis)?;
        ensure!(size == DYNAMIC || size % block == 0, "cannot cut a dimension of size {size} into blocks of {block}");
        counts[axis as usize] = if size == DYNAMIC { DYNAMIC } else { size / block };
    }
    for (axis, (&wanted, &given)) in counts.iter().zip(scales).enumerate() {
        ensure!(sizes_agree(wanted, given), "needs {wanted} scales along dimension {axis}, but has {given}");
    }
    Ok(())
}
