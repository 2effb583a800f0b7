//! Constants, and operations on each element alone.

use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::tensors::{
    element, first_integer, integer_width, sizes, stored_element, tensor_of, verify_same_rank, verify_same_shape,
};
use super::{ClampOp, ConstOp, EqualOp, MulOp, SelectOp, TableOp};
use crate::hooks::{sizes_agree, verify_same_elements};

pub(super) fn verify_const_op(op: ConstOp<'_, '_>) -> Result<()> {
    let given = op.values().ty();
    ensure!(given.isa::<TensorType>(), "needs a tensor as its values, but has '{given}'");
    let (given, wanted) = (given.element_type(), stored_element(op.output()));
    ensure!(given == wanted || given == element(op.output()), "needs values of type '{wanted}', but has '{given}'");
    Ok(())
}

/// The shape that two tensors broadcast to, if both are ranked.
fn broadcast(left: Value<'_, '_>, right: Value<'_, '_>) -> Result<Option<impl Iterator<Item = i64>>> {
    let Some((lefts, rights)) = sizes(left).zip(sizes(right)) else { return Ok(None) };
    let pairs = lefts.iter().copied().zip(rights.iter().copied());
    let stretches = pairs.clone().all(|(left, right)| left == 1 || right == 1 || sizes_agree(left, right));
    ensure!(lefts.len() == rights.len() && stretches, "cannot broadcast '{}' with '{}'", left.ty(), right.ty());
    Ok(Some(pairs.map(|pair| match pair {
        (1, size) | (size, 1) => size,
        (left, right) => left.max(right),
    })))
}

pub(super) fn infer_equal_op<'c>(op: EqualOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    let shape = broadcast(op.input1(), op.input2())?.map(Vec::from_iter);
    Ok(vec![tensor_of(shape.as_deref(), op.context().i1_type())?])
}

pub(super) fn verify_mul_op(op: MulOp<'_, '_>) -> Result<()> {
    let (left, right, result) = (op.input1(), op.input2(), element(op.output()));
    if let Some(most) = integer_width(result) {
        let ty = stored_element(left);
        let fits = ty == stored_element(right) && integer_width(ty).is_some_and(|width| width <= most);
        ensure!(fits, "needs factors of one integer type that is no wider than '{result}'");
    } else {
        verify_same_elements(left, op.output())?;
        verify_same_elements(right, op.output())?;
        ensure!(first_integer(op.shift()).unwrap_or(0) == 0, "can shift only a product of integers");
    }
    broadcast(left, right)?;
    verify_same_rank(left, op.output())?;
    verify_same_rank(right, op.output())
}

pub(super) fn verify_select_op(op: SelectOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.input2(), op.output())?;
    verify_same_elements(op.input3(), op.output())
}

pub(super) fn verify_table_op(op: TableOp<'_, '_>) -> Result<()> {
    verify_same_shape(op.input1(), op.output())
}

pub(super) fn verify_clamp_op<'c>(op: ClampOp<'_, 'c>) -> Result<()> {
    let (ty, min, max) = (stored_element(op.input()), op.min_val(), op.max_val());
    ensure!(min.ty() == Some(ty) && max.ty() == Some(ty), "needs bounds of type '{ty}'");
    let order = match min.dyn_cast::<IntegerAttr<'c>>().zip(max.dyn_cast::<IntegerAttr<'c>>()) {
        Some((min, max)) if ty.bit_width() == Some(1) || ty.dyn_cast().is_some_and(IntegerType::is_unsigned) => {
            Some(min.value().unsigned_cmp(&max.value()))
        }
        Some((min, max)) => Some(min.value().signed_cmp(&max.value())),
        None => min.cast::<FloatAttr<'c>>()?.value().compare(max.cast::<FloatAttr<'c>>()?.value()),
    };
    ensure!(order.is_some_and(|order| order.is_le()), "needs bounds that are in order, but has {min} and {max}");
    Ok(())
}
