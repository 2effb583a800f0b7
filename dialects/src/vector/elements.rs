//! Taking elements out of vectors, and putting them in.

use std::iter;

use attrium::ir::{Op, OpParser, OpPrinter, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::shapes::{Dim, dims, parse_vector_type, vector_of, vector_type, without_leading};
use super::{ExtractOp, FromElementsOp, InsertOp, ShuffleOp, ToElementsOp};
use crate::hooks::{DYNAMIC, shape_of, verify_index_list};

/// The position that stands for no element.
const POISON: i64 = -1;

/// The most results that `to_elements` makes from a type alone, which is a few bytes of text however large it is.
const MOST_INFERRED_ELEMENTS: usize = 1 << 16;

pub(super) fn infer_extract_op<'c>(op: ExtractOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    Ok(vec![without_leading(vector_type(op.source())?, op.static_position().len())?])
}

pub(super) fn verify_extract_op<'c>(op: ExtractOp<'_, 'c>) -> Result<()> {
    let (source, given) = (vector_type(op.source())?, op.result().ty());
    verify_position(source.shape(), op.dynamic_position(), op.static_position())?;
    let wanted = without_leading(source, op.static_position().len())?;
    // A vector of one element passes for that element.
    let unwrapped = |ty: Ty<'c>| match ty.dyn_cast::<VectorType<'c>>() {
        Some(vector) if vector.shape() == [1] => vector.element_type(),
        _ => ty,
    };
    let is_same = given == wanted || unwrapped(given) == wanted || given == unwrapped(wanted);
    ensure!(is_same, "needs a result of type '{wanted}', but has '{given}'");
    Ok(())
}

pub(super) fn verify_insert_op(op: InsertOp<'_, '_>) -> Result<()> {
    let (shape, part) = (shape_of(op.dest()), op.value_to_store().ty().dyn_cast().map(VectorType::shape));
    verify_position(shape, op.dynamic_position(), op.static_position())?;
    ensure!(part.is_none_or(|part| !part.is_empty()), "needs a scalar in place of a vector of rank 0");
    let (given, wanted) = (part.map_or(0, <[i64]>::len), shape.len() - op.static_position().len());
    ensure!(given == wanted, "needs a value of rank {wanted} at this position, but has one of rank {given}");
    Ok(())
}

fn verify_position(shape: &[i64], values: ValueRange<'_, '_>, position: &[i64]) -> Result<()> {
    verify_index_list("positions", values, position)?;
    ensure!(position.len() <= shape.len(), "has {} positions in a vector of rank {}", position.len(), shape.len());
    for (&index, &size) in position.iter().zip(shape) {
        ensure!(
            index == DYNAMIC || (POISON..size).contains(&index),
            "has position {index} in a dimension of size {size}"
        );
    }
    Ok(())
}

pub(super) fn infer_shuffle_op<'c>(op: ShuffleOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    ensure!(!op.mask().is_empty(), "needs at least one position");
    let source = vector_type(op.v1())?;
    let length = Dim::fixed(op.mask().len() as i64);
    Ok(vec![vector_of(iter::once(length).chain(dims(source).skip(1)), source.element_type())?.into()])
}

pub(super) fn verify_shuffle_op(op: ShuffleOp<'_, '_>) -> Result<()> {
    let (first, second) = (shape_of(op.v1()), shape_of(op.v2()));
    ensure!(first.get(1..) == second.get(1..), "needs vectors that differ only in their first dimension");
    let count = first.first().unwrap_or(&1).saturating_add(*second.first().unwrap_or(&1));
    for index in op.mask() {
        ensure!((POISON..count).contains(index), "has position {index}, but only {count} rows to choose from");
    }
    Ok(())
}

pub(super) fn infer_to_elements_op<'c>(op: ToElementsOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    let source = op.source().ty().cast::<ShapedType<'c>>()?;
    let count = source.num_elements().and_then(|count| usize::try_from(count).ok()).unwrap_or(usize::MAX);
    ensure!(count <= MOST_INFERRED_ELEMENTS, "needs the generic form for more than {MOST_INFERRED_ELEMENTS} results");
    Ok(vec![source.element_type(); count])
}

pub(super) fn fits_to_elements_op(op: ToElementsOp<'_, '_>) -> bool {
    op.elements().len() <= MOST_INFERRED_ELEMENTS
}

pub(super) fn parse_from_elements_op(p: &mut OpParser<'_>) -> Result<()> {
    let elements = p.operands()?;
    p.attr_dict()?;
    p.expect(":")?;
    let ty = parse_vector_type(p)?;
    p.add_result(ty);
    p.add_operands_of(&elements, ty.element_type())
}

pub(super) fn print_from_elements_op<'m, 'c>(op: FromElementsOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operands(op.elements()).attr_dict(*op, &[]).text(" : ").ty(op.dest().ty());
}

/// The type that `scalable.extract` takes out.
pub(super) fn result_vector_type<'c>(op: Op<'_, 'c>) -> Option<Ty<'c>> {
    op.result_range().types().next()
}

/// The type that `scalable.insert` puts in.
pub(super) fn source_vector_type<'c>(op: Op<'_, 'c>) -> Option<Ty<'c>> {
    op.operand_range().types().next()
}
