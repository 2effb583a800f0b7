//! Operations that move elements without changing them.

use std::mem;

use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::shape::{constant_shape, length, verify_length};
use super::tensors::{
    common_size, element, known, size, sizes, tensor_of, verify_axis, verify_rank, verify_same_rank, verify_shape,
};
use super::{ConcatOp, GatherOp, PadOp, ReshapeOp, ReverseOp, ScatterOp, SliceOp, TileOp, TransposeOp};
use crate::hooks::{DYNAMIC, size_sum, verify_same_elements};

/// In a list of sizes, one that follows from the others or is known only at run time.
const IMPLIED: i64 = -1;

/// The shape of a concatenation, unless no input is ranked.
fn joined_shape(op: ConcatOp<'_, '_>) -> Result<Option<Vec<i64>>> {
    let Some((first, rank)) = op.input1().find_map(|input| Some((input, sizes(input)?.len()))) else { return Ok(None) };
    let axis = verify_axis(op.axis(), first)?;
    op.input1().try_for_each(|input| verify_rank("each input", input, rank))?;
    let mut shape = vec![DYNAMIC; rank];
    for sizes in op.input1().filter_map(sizes) {
        for (position, (common, &size)) in shape.iter_mut().zip(sizes).enumerate() {
            if position != axis {
                *common = common_size("the size of a dimension other than its axis", [*common, size])?;
            }
        }
    }
    shape[axis] = op.input1().map(|input| size(input, axis)).fold(0, size_sum);
    Ok(Some(shape))
}

pub(super) fn infer_concat_op<'c>(op: ConcatOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    let Some(first) = op.input1().first() else { bail!("needs at least one input") };
    Ok(vec![tensor_of(joined_shape(op)?.as_deref(), element(first))?])
}

pub(super) fn verify_concat_op(op: ConcatOp<'_, '_>) -> Result<()> {
    ensure!(!op.input1().is_empty(), "needs at least one input");
    op.input1().try_for_each(|input| verify_same_elements(input, op.output()))?;
    joined_shape(op)?.map_or(Ok(()), |shape| verify_shape("a result", op.output(), &shape))
}

fn element_count(shape: &[i64]) -> Option<i64> {
    shape.iter().try_fold(1_i64, |count, &size| (size >= 0).then(|| count.wrapping_mul(size)))
}

/// The product of the sizes that are given.
fn given_count(shape: &[i64]) -> i64 {
    shape.iter().copied().filter(|&size| size > 0).fold(1, i64::wrapping_mul)
}

pub(super) fn infer_reshape_op<'c>(op: ReshapeOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    let shape = constant_shape(op.shape()).map(|shape| {
        let count = sizes(op.input1()).and_then(element_count);
        let implied = count.and_then(|count| count.checked_div(given_count(&shape))).unwrap_or(DYNAMIC);
        shape.into_iter().map(|size| if size == IMPLIED { implied } else { size }).collect::<Vec<_>>()
    });
    Ok(vec![tensor_of(shape.as_deref(), element(op.input1()))?])
}

pub(super) fn verify_reshape_op(op: ReshapeOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.input1(), op.output())?;
    let Some(mut shape) = constant_shape(op.shape()) else { return Ok(()) };
    ensure!(shape.iter().filter(|&&size| size == IMPLIED).count() <= 1, "can have only one size of -1");
    let Some(result) = sizes(op.output()) else { return Ok(()) };
    ensure!(shape.iter().all(|&size| size >= IMPLIED), "cannot have a size below -1");
    shape.iter_mut().filter(|size| **size == IMPLIED).for_each(|size| *size = DYNAMIC);
    verify_shape("a result", op.output(), &shape)?;
    let Some(count) = sizes(op.input1()).and_then(element_count) else { return Ok(()) };
    for shape in [result, &shape] {
        let (given, is_whole) = (given_count(shape), shape.iter().all(|&size| size > 0));
        ensure!(!is_whole || given == count, "cannot make {given} elements out of {count}");
    }
    ensure!(given_count(&shape) <= count, "cannot make {} elements or more out of {count}", given_count(&shape));
    Ok(())
}

pub(super) fn verify_transpose_op(op: TransposeOp<'_, '_>) -> Result<()> {
    let (order, mut seen) = (op.perms(), vec![false; op.perms().len()]);
    for &axis in order {
        let is_new = seen.get_mut(axis as usize).is_some_and(|seen| !mem::replace(seen, true));
        ensure!(is_new, "needs each axis once in 'perms'");
    }
    verify_rank("an input", op.input1(), order.len())?;
    let shape: Vec<_> = order.iter().map(|&axis| size(op.input1(), axis as usize)).collect();
    verify_shape("a result", op.output(), &shape)
}

pub(super) fn verify_reverse_op(op: ReverseOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.input1(), op.output())?;
    verify_same_rank(op.input1(), op.output())?;
    [op.input1(), op.output()].into_iter().try_for_each(|tensor| verify_axis(op.axis(), tensor).map(drop))
}

pub(super) fn verify_slice_op(op: SliceOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.input1(), op.output())?;
    let Some(rank) = sizes(op.input1()).map(<[i64]>::len) else { return Ok(()) };
    verify_rank("a result", op.output(), rank)?;
    verify_length("'start'", op.start(), rank)?;
    verify_length("'size'", op.size(), rank)
}

pub(super) fn verify_tile_op(op: TileOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.input1(), op.output())?;
    verify_rank("an input", op.input1(), length(op.multiples()))?;
    verify_rank("a result", op.output(), length(op.multiples()))?;
    let are_valid = constant_shape(op.multiples()).into_iter().flatten().all(|count| count > 0 || count == IMPLIED);
    ensure!(are_valid, "needs multiples that are positive or -1");
    Ok(())
}

pub(super) fn verify_pad_op(op: PadOp<'_, '_>) -> Result<()> {
    verify_same_elements(op.input1(), op.output())?;
    verify_same_elements(op.pad_const(), op.output())?;
    let (Some(input), Some(_)) = (sizes(op.input1()), sizes(op.output())) else { return Ok(()) };
    verify_rank("a result", op.output(), input.len())?;
    let Some(padding) = constant_shape(op.padding()) else { return Ok(()) };
    ensure!(padding.len() == 2 * input.len(), "needs {} sizes of padding, two for each dimension", 2 * input.len());
    ensure!(padding.iter().all(|&size| size >= IMPLIED), "cannot have padding below -1");
    let padded = |(&size, ends): (&i64, &[i64])| ends.iter().copied().fold(size, size_sum);
    verify_shape("a result", op.output(), &input.iter().zip(padding.chunks(2)).map(padded).collect::<Vec<_>>())
}

pub(super) fn verify_gather_op(op: GatherOp<'_, '_>) -> Result<()> {
    let (values, indices) = (op.values(), op.indices());
    verify_same_elements(values, op.output())?;
    let batch = common_size("the batch size", [size(values, 0), size(indices, 0)])?;
    verify_shape("a result", op.output(), &[batch, size(indices, 1), size(values, 2)])
}

pub(super) fn verify_scatter_op(op: ScatterOp<'_, '_>) -> Result<()> {
    let (before, indices, input, after) = (op.values_in(), op.indices(), op.input(), op.values_out());
    verify_same_elements(before, after)?;
    verify_same_elements(input, after)?;
    common_size("the batch size", [before, indices, input, after].map(|tensor| size(tensor, 0)))?;
    common_size("the number of channels", [before, input, after].map(|tensor| size(tensor, 2)))?;
    let rows = common_size("the number of rows", [size(before, 1), size(after, 1)])?;
    let written = common_size("the number of indices", [size(indices, 1), size(input, 1)])?;
    ensure!(known(rows).is_none() || written <= rows, "cannot write {written} different rows out of {rows}");
    Ok(())
}
