//! Zero points, and the operations that have little else to check.

use attrium::ir::Value;
use attrium::num::Float;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::tensors::{constant, element, first_integer, integer_width, size, sizes, stored_element, verify_same_shape};
use super::{MatMulOp, NegateOp, RescaleOp};
use crate::hooks::{DYNAMIC, verify_same_elements};
use crate::quant::QuantizedType;

/// Checks a zero point against its tensor. Only 8-bit integers can have one other than zero.
pub(super) fn verify_zero_point<'c>(tensor: Value<'_, 'c>, zero_point: Value<'_, 'c>) -> Result<()> {
    let (wanted, given) = (stored_element(tensor), stored_element(zero_point));
    ensure!(given == wanted, "needs a zero point of type '{wanted}', but has one of type '{given}'");
    let is_float_zero = || constant(zero_point)?.values::<Float>()?.next().map(Float::is_zero);
    let is_zero = first_integer(zero_point).map(|number| number == 0).or_else(is_float_zero);
    ensure!(integer_width(given) == Some(8) || is_zero != Some(false), "needs a zero point of 0 for '{given}'");
    Ok(())
}

pub(super) fn verify_negate_op(op: NegateOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.input1(), op.output())?;
    verify_same_shape(op.input1(), op.output())?;
    verify_zero_point(op.input1(), op.input1_zp())?;
    verify_zero_point(op.output(), op.output_zp())
}

pub(super) fn verify_matmul_op(op: MatMulOp<'_, '_>) -> Result<()> {
    let width = |factor| element(factor).dyn_cast().and_then(QuantizedType::storage).map(|storage| storage.width);
    ensure!(width(op.a()) == width(op.b()), "needs both factors to be quantized with one width, or neither");
    verify_zero_point(op.a(), op.a_zp())?;
    verify_zero_point(op.b(), op.b_zp())
}

pub(super) fn verify_rescale_op(op: RescaleOp<'_, '_>) -> Result<()> {
    verify_rescaled(op.input(), op.input_zp(), op.input_unsigned())?;
    verify_rescaled(op.output(), op.output_zp(), op.output_unsigned())?;
    let width = if op.scale32() { 32 } else { 16 };
    ensure!(element(op.multiplier()).bit_width() == Some(width), "needs a multiplier of {width} bits");
    let channels = match sizes(op.input()).map(<[i64]>::last) {
        None => return Ok(()),
        Some(_) if !op.per_channel() => 1,
        Some(Some(&channels)) => channels,
        Some(None) => bail!("has no channels in a tensor of rank 0"),
    };
    let has_all = [op.multiplier(), op.shift()].into_iter().all(|list| [DYNAMIC, channels].contains(&size(list, 0)));
    ensure!(has_all, "needs a multiplier and a shift for each channel if 'per_channel' is set, and one of each if not");
    Ok(())
}

/// Here a zero point may differ from its tensor in signedness, and unsigned 16-bit integers may be centred.
fn verify_rescaled<'c>(tensor: Value<'_, 'c>, zero_point: Value<'_, 'c>, is_unsigned: bool) -> Result<()> {
    let ty = stored_element(tensor);
    let Some(width) = integer_width(ty) else { bail!("needs integers, but has '{ty}'") };
    ensure!(integer_width(stored_element(zero_point)) == Some(width), "needs a zero point of {width} bits");
    let is_allowed = |number| number == 0 || width == 8 || width == 16 && is_unsigned && number == i64::from(i16::MIN);
    ensure!(first_integer(zero_point).is_none_or(is_allowed), "cannot have this zero point for '{ty}'");
    Ok(())
}
