//! The operations on the parts of structs, arrays and vectors.

use attrium::ir::{Op, OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Error, Result, bail, ensure};

use super::compatible::{as_vector, is_compatible_type, is_scalable_vector_type};
use super::{ExtractValueOp, InsertValueOp, LlvmArrayType, LlvmStructType, ShuffleVectorOp};

/// The type of the part that some indices lead to.
fn part_at<'c>(container: Ty<'c>, position: &[i64]) -> Result<Ty<'c>> {
    position.iter().try_fold(container, |ty, &index| {
        let part = if let Some(fields) = ty.dyn_cast::<LlvmStructType>() {
            usize::try_from(index).ok().and_then(|index| fields.elements().get(index).copied())
        } else if let Some(array) = ty.dyn_cast::<LlvmArrayType>() {
            u64::try_from(index).is_ok_and(|index| index < array.num_elements()).then(|| array.element_type())
        } else {
            bail!("cannot take a part of '{ty}', which is neither a struct nor an array");
        };
        part.ok_or_else(|| Error::new(format_args!("the position {index} is out of bounds for '{ty}'")))
    })
}

fn verify_part<'c>(container: Ty<'c>, position: &[i64], given: Ty<'c>) -> Result<()> {
    ensure!(is_compatible_type(container), "needs a container that LLVM can express, not '{container}'");
    let part = part_at(container, position)?;
    ensure!(part == given, "has a value of type '{given}' for a part of type '{part}'");
    Ok(())
}

pub(super) fn verify_extractvalue_op(op: ExtractValueOp<'_, '_>) -> Result<()> {
    verify_part(op.container().ty(), op.position(), op.res().ty())
}

pub(super) fn verify_insertvalue_op(op: InsertValueOp<'_, '_>) -> Result<()> {
    verify_part(op.container().ty(), op.position(), op.value().ty())
}

pub(super) fn extracted_type<'c>(op: ExtractValueOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    Ok(vec![part_at(op.container().ty(), op.position())?])
}

/// There is no text: the type follows from the container and the position.
pub(super) fn parse_insert_extract_value_element_type<'c>(
    _: &mut OpParser<'c>,
    container: Ty<'c>,
    position: Option<&[i64]>,
) -> Result<Ty<'c>> {
    part_at(container, position.unwrap_or_default())
}

pub(super) fn print_insert_extract_value_element_type(
    _: Op<'_, '_>,
    _: &mut OpPrinter<'_, '_>,
    _: Ty<'_>,
    _: Ty<'_>,
    _: &[i64],
) {
}

fn shuffled(input: Ty<'_>, count: usize) -> Result<Ty<'_>> {
    let Some(vector) = as_vector(input) else {
        bail!("cannot shuffle '{input}', which is not a vector of one dimension")
    };
    VectorType::get_checked(input.context(), &[count as i64], vector.element_type(), &[vector.is_scalable()])
        .map(Into::into)
}

/// There is no text: the type follows from the input and the mask.
pub(super) fn parse_shuffle_type<'c>(_: &mut OpParser<'c>, input: Ty<'c>, mask: Option<&[i32]>) -> Result<Ty<'c>> {
    shuffled(input, mask.map_or(0, <[i32]>::len))
}

pub(super) fn print_shuffle_type(_: Op<'_, '_>, _: &mut OpPrinter<'_, '_>, _: Ty<'_>, _: Ty<'_>, _: &[i32]) {}

pub(super) fn shuffled_type<'c>(op: ShuffleVectorOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    Ok(vec![shuffled(op.v1().ty(), op.mask().len())?])
}

/// The custom form leaves out the result's type, which MLIR does not check.
pub(super) fn fits_shufflevector_op(op: ShuffleVectorOp<'_, '_>) -> bool {
    shuffled(op.v1().ty(), op.mask().len()).is_ok_and(|ty| ty == op.res().ty())
}

pub(super) fn verify_shufflevector_op(op: ShuffleVectorOp<'_, '_>) -> Result<()> {
    let is_splat = op.mask().iter().all(|&index| index == 0);
    ensure!(is_splat || !is_scalable_vector_type(op.v1().ty()), "can take only the first element of a scalable vector");
    Ok(())
}
