//! Reductions along one axis.

use attrium::ir::{Op, Value};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::ArgMaxOp;
use super::tensors::{element, size, sizes, tensor_of, verify_axis, verify_shape};
use crate::hooks::{sizes_agree, verify_same_elements};

/// The input of a reduction, and its axis.
fn reduced<'m, 'c>(op: Op<'m, 'c>) -> Result<(Value<'m, 'c>, i32)> {
    let axis = op.attr_of::<IntegerAttr<'c>>("axis").and_then(IntegerAttr::to_i64);
    let (input, axis) = (op.operand(0), axis.unwrap_or_default() as i32);
    verify_axis(axis, input).map(|_| (input, axis))
}

fn reduced_shape(input: Value<'_, '_>, axis: i32) -> Option<Vec<i64>> {
    Some((0..).zip(sizes(input)?).map(|(position, &size)| if position == axis { 1 } else { size }).collect())
}

pub(super) fn infer_reduction<'c>(op: Op<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    let (input, axis) = reduced(op)?;
    Ok(vec![tensor_of(reduced_shape(input, axis).as_deref(), element(input))?])
}

pub(super) fn verify_reduction(op: Op<'_, '_>) -> Result<()> {
    let ((input, axis), output) = (reduced(op)?, op.result(0));
    verify_same_elements(input, output)?;
    reduced_shape(input, axis).map_or(Ok(()), |shape| verify_shape("a result", output, &shape))?;
    ensure!(sizes_agree(size(output, verify_axis(axis, output)?), 1), "needs a result of size 1 along its axis");
    Ok(())
}

pub(super) fn verify_argmax_op(op: ArgMaxOp<'_, '_>) -> Result<()> {
    let position = element(op.output());
    ensure!(position.isa::<IntegerType>(), "needs a result of integers, but has one of '{position}'");
    let Some(mut shape) = sizes(op.input()).map(<[i64]>::to_vec) else { return Ok(()) };
    shape.remove(verify_axis(op.axis(), op.input())?);
    verify_shape("a result", op.output(), &shape)
}
