//! `spirv.Constant` and `spirv.EXT.ConstantCompositeReplicate`.

use std::collections::HashSet;

use attrium::builtin::SparseElementsAttr;
use attrium::ir::{OpParser, OpPrinter, OpState, ResultNames, Value};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::text::has_no_discardable_attrs;
use super::types::is_scalar;
use super::{
    ArrayType, CompositeType, ConstantOp, CooperativeMatrixType, ExtConstantCompositeReplicateOp, TensorArmType, ops,
};

pub(super) fn materialize_constant<'c>(value: Attr<'c>, ty: Ty<'c>) -> Option<OpState<'c>> {
    let is_valid = (is_scalar(ty) || ty.isa::<CompositeType<'c>>()) && verify_value(value, ty).is_ok();
    is_valid.then(|| OpState::new(&ops::Constant).attr("value", value).results([ty]))
}

/// The number that a `spirv.Constant` gives this value, if one does.
pub(super) fn constant_integer(value: Value<'_, '_>) -> Option<i128> {
    value.defining_op()?.dyn_cast::<ConstantOp<'_, '_>>()?.value().dyn_cast::<IntegerAttr<'_>>()?.to_i128()
}

/// The result type that a value implies. Any other value is followed by the type.
fn implied_type(value: Attr<'_>) -> Option<Ty<'_>> {
    value.ty().filter(|ty| !ty.isa::<NoneType<'_>>() && !ty.isa::<TensorType<'_>>())
}

/// `5 : i32`, or `[1 : i32] : !spirv.array<1 x i32>`
pub(super) fn parse_constant_op(p: &mut OpParser<'_>) -> Result<()> {
    let value = p.attr()?;
    let implied = implied_type(value).filter(|ty| !(ty.isa::<TensorArmType<'_>>() && p.peek(":")));
    let ty = implied.map_or_else(|| p.colon_type(), Ok)?;
    p.set_attr("value", value);
    p.add_result(ty);
    Ok(())
}

pub(super) fn print_constant_op<'m, 'c>(op: ConstantOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").attr(op.value());
    if implied_type(op.value()).is_none() {
        p.text(" : ").ty(op.constant().ty());
    }
}

/// The custom form has no place for a type other than the implied one.
pub(super) fn fits_constant_op(op: ConstantOp<'_, '_>) -> bool {
    has_no_discardable_attrs(*op) && implied_type(op.value()).is_none_or(|ty| ty == op.constant().ty())
}

/// `%true`, `%cst5_i32`, `%cst_f32`, `%cst_vec_4xi8`, and otherwise `%cst`.
pub(super) fn name_results_constant_op(op: ConstantOp<'_, '_>, names: &mut ResultNames<'_>) {
    let (name, ty) = (names.result(0), op.constant().ty());
    if let Some(bool) = op.value().dyn_cast::<BoolAttr<'_>>() {
        write!(name, "{}", bool.value());
    } else if let Some(integer) = op.value().dyn_cast::<IntegerAttr<'_>>() {
        let number = integer.to_i128().unwrap_or_default();
        write!(name, "cst{number}_{ty}");
    } else if let Some(&[length, ..]) = ty.dyn_cast().map(VectorType::shape) {
        write!(name, "cst_vec_{length}x{}", ty.element_or_self());
    } else if ty.isa::<FloatType<'_>>() {
        write!(name, "cst_{ty}");
    } else {
        name.text("cst");
    }
}

pub(super) fn verify_constant_op(op: ConstantOp<'_, '_>) -> Result<()> {
    verify_value(op.value(), op.constant().ty())
}

fn verify_value<'c>(value: Attr<'c>, ty: Ty<'c>) -> Result<()> {
    let Some(list) = value.dyn_cast::<ArrayAttr<'c>>() else { return verify_leaf(value, ty) };
    // Aliases can repeat a list at every level, so each is looked into once.
    let (mut pending, mut seen) = (vec![(list, ty)], HashSet::new());
    while let Some((list, ty)) = pending.pop() {
        let Some(element_type) = ty.dyn_cast().map(ArrayType::element_type) else {
            bail!("must have spirv.array result type for array value");
        };
        for element in list {
            match element.dyn_cast::<ArrayAttr<'c>>() {
                Some(inner) => pending.extend(seen.insert((inner, element_type)).then_some((inner, element_type))),
                None => verify_leaf(element, element_type)?,
            }
        }
    }
    Ok(())
}

fn verify_leaf<'c>(value: Attr<'c>, ty: Ty<'c>) -> Result<()> {
    ensure!(
        !ty.isa::<CooperativeMatrixType<'c>>() || value.isa::<SplatElementsAttr<'c>>(),
        "must give all elements of a cooperative matrix one value"
    );
    let is_number = value.isa::<IntegerAttr<'c>>() || value.isa::<FloatAttr<'c>>();
    let is_elements = value.isa::<DenseElementsAttr<'c>>() || value.isa::<SparseElementsAttr<'c>>();
    let Some(own) = value.ty().filter(|_| is_number || is_elements) else { bail!("cannot have attribute: {value}") };
    if own == ty {
        return Ok(());
    }
    ensure!(is_elements && ty.isa::<ArrayType<'c>>(), "result type ('{ty}') does not match value type ('{own}')");
    let (mut scalar, mut count) = (ty, Some(1_u64));
    while let Some(array) = scalar.dyn_cast::<ArrayType<'c>>() {
        (scalar, count) = (array.element_type(), count.and_then(|count| count.checked_mul(array.length().into())));
    }
    ensure!(scalar == own.element_or_self(), "has elements of '{}' for an array of '{scalar}'", own.element_or_self());
    ensure!(
        count == own.dyn_cast().and_then(ShapedType::num_elements),
        "'{own}' and '{ty}' differ in how many elements they have"
    );
    Ok(())
}

/// The value may be that of the elements at any depth.
pub(super) fn verify_ext_constant_composite_replicate_op(op: ExtConstantCompositeReplicateOp<'_, '_>) -> Result<()> {
    let (whole, mut seen) = (op.replicated_constant().ty(), HashSet::new());
    let parts = std::iter::successors(Some(whole), |ty| ty.dyn_cast::<CompositeType<'_>>()?.element_type(0));
    // An identified struct can be its own first member.
    let mut parts = parts.take_while(|&ty| seen.insert(ty)).skip(1);
    ensure!(parts.any(|ty| has_type(op.value(), ty)), "has a value that is no element of '{whole}'");
    Ok(())
}

/// A list has the type of an array of as many elements as its first.
fn has_type<'c>(mut value: Attr<'c>, mut ty: Ty<'c>) -> bool {
    while let Some(list) = value.dyn_cast::<ArrayAttr<'c>>() {
        let array =
            ty.dyn_cast::<ArrayType<'c>>().filter(|array| array.length() as usize == list.len() && array.stride() == 0);
        let (Some(array), Some(first)) = (array, list.iter().next()) else { return false };
        (value, ty) = (first, array.element_type());
    }
    value.ty() == Some(ty)
}
