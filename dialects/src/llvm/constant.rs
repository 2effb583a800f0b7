//! The checks of constants against their types.

use std::collections::HashSet;

use attrium::builtin::ElementsAttr;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::compatible::{is_scalable_vector_type, sequence_element};
use super::{
    ConstantOp, LlvmArrayType, LlvmPpcFp128Type, LlvmStructType, LlvmTargetExtType, UndefAttr, ZeroAttr, ZeroOp,
};

pub(super) fn verify_mlir_zero_op(op: ZeroOp<'_, '_>) -> Result<()> {
    let ty = op.res().ty();
    ensure!(ty.dyn_cast().is_none_or(LlvmTargetExtType::is_spirv), "cannot have the type '{ty}', which has no zero");
    Ok(())
}

pub(super) fn verify_mlir_constant_op(op: ConstantOp<'_, '_>) -> Result<()> {
    let (value, ty) = (op.value(), op.res().ty());
    if let Some(fields) = ty.dyn_cast() {
        return verify_fields(value, fields);
    }
    ensure!(!ty.isa::<LlvmTargetExtType>(), "cannot have a target's type");
    if value.isa::<IntegerAttr>() {
        ensure!(ty.isa::<IntegerType>(), "cannot give an integer the type '{ty}'");
        Ok(())
    } else if let Some(float) = value.dyn_cast::<FloatAttr>() {
        verify_float(float.ty(), ty)
    } else if let Some(string) = value.dyn_cast() {
        verify_string(string, ty)
    } else if let Some(elements) = value.dyn_cast() {
        verify_elements(elements, ty)
    } else if let Some(structs) = value.dyn_cast() {
        verify_structs(structs, ty)
    } else {
        bail!("can hold only a number, a string, elements or an array")
    }
}

pub(super) fn string_type(string: StringAttr<'_>) -> Ty<'_> {
    let ctx = string.context();
    LlvmArrayType::get(ctx, ctx.i8_type(), string.value().len() as u64).into()
}

pub(super) fn verify_string(string: StringAttr<'_>, ty: Ty<'_>) -> Result<()> {
    let length = string.value().len() as u64;
    let fits = ty.dyn_cast::<LlvmArrayType>().is_some_and(|array| {
        array.num_elements() == length && array.element_type().dyn_cast().map(IntegerType::width) == Some(8)
    });
    ensure!(fits, "needs an array of {length} bytes as the type of its string");
    Ok(())
}

/// A float that LLVM lacks is held as an integer of its width.
fn verify_float<'c>(float: Ty<'c>, ty: Ty<'c>) -> Result<()> {
    let fits = match ty.dyn_cast::<IntegerType>() {
        Some(integer) => float.bit_width() == Some(integer.width()),
        None => ty == float || !(ty.isa::<FloatType>() || ty.isa::<LlvmPpcFp128Type>()),
    };
    ensure!(fits, "cannot give a value of type '{float}' the type '{ty}'");
    Ok(())
}

fn verify_fields(value: Attr<'_>, fields: LlvmStructType<'_>) -> Result<()> {
    let types = fields.elements();
    let Some(values) = value.dyn_cast::<ArrayAttr>().filter(|values| values.len() == types.len()) else {
        bail!("needs an array with a value for each field of '{fields}'");
    };
    for (index, (value, &ty)) in values.iter().zip(types).enumerate() {
        let is_number = value.isa::<IntegerAttr>() || value.isa::<FloatAttr>();
        let fits = is_number && value.ty() == Some(ty) && !ty.isa::<IndexType>();
        ensure!(fits, "needs an integer or a float of type '{ty}' as field #{index}");
    }
    Ok(())
}

fn verify_elements<'c>(elements: ElementsAttr<'c>, ty: Ty<'c>) -> Result<()> {
    ensure!(sequence_element(ty).is_some(), "needs a vector or an array as the type of its elements");
    let (mut element, mut count, mut is_scalable) = (ty, 1_u64, false);
    while let Some(inner) = sequence_element(element) {
        let length = element.dyn_cast().map(LlvmArrayType::num_elements);
        count =
            count.saturating_mul(length.or_else(|| element.dyn_cast().and_then(ShapedType::num_elements)).unwrap_or(1));
        is_scalable |= is_scalable_vector_type(element);
        element = inner;
    }
    if is_scalable {
        ensure!(elements.isa::<SplatElementsAttr>(), "needs one value for all elements of a scalable vector");
    } else {
        ensure!(elements.ty().num_elements() == Some(count), "needs {count} elements for the type '{ty}'");
    }
    let given = elements.ty().element_type();
    if given.isa::<FloatType>() {
        return verify_float(given, element);
    }
    ensure!(!given.isa::<IntegerType>() || element.isa::<IntegerType>(), "cannot give integers the type '{element}'");
    Ok(())
}

/// An array of any depth whose elements are structs. Any part of it may be zero or undefined.
fn verify_structs<'c>(outermost: ArrayAttr<'c>, ty: Ty<'c>) -> Result<()> {
    ensure!(ty.isa::<LlvmArrayType>(), "needs an array or a struct as the type of its array");
    let (mut pending, mut seen) = (vec![(outermost, ty)], HashSet::new());
    while let Some((values, ty)) = pending.pop() {
        let Some(array) = ty.dyn_cast::<LlvmArrayType>() else {
            let count = ty.dyn_cast::<LlvmStructType>().map(|fields| fields.elements().len());
            ensure!(count == Some(values.len()), "needs a value for each field of '{ty}'");
            continue;
        };
        ensure!(array.num_elements() == values.len() as u64, "needs a value for each element of '{ty}'");
        let element = array.element_type();
        let is_aggregate = element.isa::<LlvmArrayType>() || element.isa::<LlvmStructType>();
        ensure!(is_aggregate, "needs dense elements for '{ty}', as an array attribute is only for structs");
        for value in values.iter().filter(|value| !value.isa::<ZeroAttr>() && !value.isa::<UndefAttr>()) {
            let Some(inner) = value.dyn_cast::<ArrayAttr>() else {
                bail!("needs an array, #llvm.zero or #llvm.undef for '{element}'");
            };
            pending.extend(seen.insert((inner, element)).then_some((inner, element)));
        }
    }
    Ok(())
}
