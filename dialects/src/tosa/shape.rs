//! Shapes as values, and the operations that compute them.

use attrium::builtin::DenseIntElementsAttr;
use attrium::ir::{Op, Value};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::tensors::{first_integer, verify_axis};
use super::{ConcatShapeOp, ConstShapeOp, DimOp, Shape, ShapeType, SliceShapeOp};

/// The longest list of sizes that is looked into. A splat can be far longer than its text.
const MOST_SIZES: usize = 1 << 10;

pub(super) fn isa_tosa_shape_type(ty: Ty<'_>) -> bool {
    ty.isa::<ShapeType>()
}

pub(super) fn verify_shape_type(shape: &Shape) -> Result<()> {
    ensure!(shape.rank >= 0, "a shape cannot have the negative rank {}", shape.rank);
    Ok(())
}

/// The number of sizes in a value of a shape type.
pub(super) fn length(shape: Value<'_, '_>) -> usize {
    shape.ty().dyn_cast().map_or(0, ShapeType::rank) as usize
}

pub(super) fn indices(list: DenseIntElementsAttr<'_>) -> Option<Vec<i64>> {
    Some(list.values().filter(|_| list.len() <= MOST_SIZES)?.collect())
}

/// The sizes that a `const_shape` gives a value.
pub(super) fn constant_shape(shape: Value<'_, '_>) -> Option<Vec<i64>> {
    indices(shape.defining_op()?.dyn_cast::<ConstShapeOp<'_, '_>>()?.values())
}

pub(super) fn verify_tosa_resolvable_shape_operands(op: Op<'_, '_>) -> Result<()> {
    for shape in op.operands().filter(|operand| operand.ty().isa::<ShapeType>()) {
        let is_computed = shape.defining_op().is_some_and(|source| source.dialect_name() == "tosa");
        ensure!(is_computed, "needs each shape to come from a shape operation, such as 'tosa.const_shape'");
    }
    Ok(())
}

pub(super) fn verify_tosa_shape_operator_with_same_ranks(op: Op<'_, '_>) -> Result<()> {
    let mut types = op.operands().chain(op.results()).map(Value::ty);
    let first = types.next();
    ensure!(types.all(|ty| Some(ty) == first), "needs shapes of one rank");
    Ok(())
}

pub(super) fn verify_length(what: &str, shape: Value<'_, '_>, wanted: usize) -> Result<()> {
    ensure!(length(shape) == wanted, "needs {wanted} sizes in {what}, but has {}", length(shape));
    Ok(())
}

pub(super) fn verify_const_shape_op(op: ConstShapeOp<'_, '_>) -> Result<()> {
    ensure!(op.values().shape().len() == 1, "needs values of rank 1");
    // An empty shape may be written with one value.
    if op.values().len() == 1 && length(op.output()) == 0 {
        return Ok(());
    }
    verify_length("its result", op.output(), op.values().len())
}

pub(super) fn verify_dim_op(op: DimOp<'_, '_>) -> Result<()> {
    if op.input1().ty().isa::<RankedTensorType>() {
        verify_axis(op.axis(), op.input1())?;
    }
    verify_length("its result", op.output(), 1)
}

pub(super) fn verify_concat_shape_op(op: ConcatShapeOp<'_, '_>) -> Result<()> {
    verify_length("its result", op.output(), op.input().map(length).sum())
}

pub(super) fn verify_slice_shape_op(op: SliceShapeOp<'_, '_>) -> Result<()> {
    let (start, size) = (first_integer(op.start()), first_integer(op.size()));
    ensure!(start.is_none_or(|start| start >= 0), "cannot start before the first size");
    let Some(size) = size else { return Ok(()) };
    ensure!(size > 0, "needs a positive size");
    verify_length("its result", op.output(), size as usize)?;
    let whole = length(op.input()) as i64;
    ensure!(start.is_none_or(|start| start <= whole - size), "reaches past the end of a shape of rank {whole}");
    Ok(())
}
