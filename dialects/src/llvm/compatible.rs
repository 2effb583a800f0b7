//! Which types LLVM's IR can express.

use std::collections::HashSet;

use attrium::builtin::OpaqueType;
use attrium::num::FloatFormat;
use attrium::prelude::*;

use super::{
    LlvmArrayType, LlvmDialect, LlvmFunctionType, LlvmPointerType, LlvmPpcFp128Type, LlvmStructType, LlvmTargetExtType,
    LlvmVoidType,
};

/// Whether a type is one of LLVM's floats: `bf16`, `f16`, `f32`, `f64`, `f80`, `f128` or `!llvm.ppc_fp128`.
pub fn is_compatible_floating_point_type(ty: Ty<'_>) -> bool {
    is_builtin_float(ty) || ty.isa::<LlvmPpcFp128Type>()
}

/// Whether a type is a vector of one dimension, of signless integers, LLVM's builtin floats or pointers.
pub fn is_compatible_vector_type(ty: Ty<'_>) -> bool {
    as_vector(ty).map(VectorType::element_type).is_some_and(|element| {
        is_signless(element) || is_builtin_float(element) || element.isa::<LlvmPointerType>() || is_ptr_pointer(element)
    })
}

/// Whether a type is a scalable vector.
pub fn is_scalable_vector_type(ty: Ty<'_>) -> bool {
    ty.dyn_cast().is_some_and(VectorType::is_scalable)
}

/// Whether LLVM has such a type, whatever the types within it are.
pub fn is_compatible_outer_type(ty: Ty<'_>) -> bool {
    is_signless(ty)
        || ty.kind().dialect() == LlvmDialect::INFO
        || is_builtin_float(ty)
        || as_vector(ty).is_some()
        || is_ptr_pointer(ty)
}

/// Whether LLVM has such a type, and each of the types within it.
pub fn is_compatible_type(ty: Ty<'_>) -> bool {
    let (mut next, mut pending, mut seen) = (Some(ty), Vec::new(), HashSet::new());
    while let Some(ty) = next {
        let Some(core) = compatible_core(ty) else { return false };
        for part in parts(core) {
            let Some(core) = compatible_core(part) else { return false };
            // A struct may contain itself, and any type may hold one part many times over.
            if parts(core).next().is_some() && seen.insert(core) {
                pending.push(core);
            }
        }
        next = pending.pop();
    }
    true
}

/// What is left of a type without its arrays and vectors, if LLVM has each of those and that.
fn compatible_core(ty: Ty<'_>) -> Option<Ty<'_>> {
    let mut layers = std::iter::successors(Some(ty), |&ty| sequence_element(ty));
    layers.try_fold(ty, |_, layer| is_compatible_outer_type(layer).then_some(layer))
}

/// Whether `llvm.load` and `llvm.store` take values of a type.
pub fn is_loadable_type(ty: Ty<'_>) -> bool {
    is_compatible_outer_type(ty)
        && !ty.isa::<LlvmVoidType>()
        && !ty.isa::<LlvmFunctionType>()
        && !ty.dyn_cast().is_some_and(LlvmStructType::is_opaque)
        && ty.dyn_cast().is_none_or(LlvmTargetExtType::supports_mem_ops)
}

/// The types that are directly within a struct, a function or a target's type.
fn parts(ty: Ty<'_>) -> impl Iterator<Item = Ty<'_>> {
    let function = ty.dyn_cast::<LlvmFunctionType>();
    let list = (ty.dyn_cast().map(LlvmStructType::elements))
        .or_else(|| function.map(LlvmFunctionType::params))
        .or_else(|| ty.dyn_cast().map(LlvmTargetExtType::type_params));
    list.unwrap_or_default().iter().copied().chain(function.map(LlvmFunctionType::return_type))
}

/// The element type of an array or a vector.
pub(super) fn sequence_element(ty: Ty<'_>) -> Option<Ty<'_>> {
    ty.dyn_cast().map(LlvmArrayType::element_type).or_else(|| ty.dyn_cast().map(VectorType::element_type))
}

pub(super) fn as_vector(ty: Ty<'_>) -> Option<VectorType<'_>> {
    ty.dyn_cast::<VectorType>().filter(|vector| vector.shape().len() == 1)
}

/// The least number of a vector's elements, and whether it is scalable.
pub(super) fn lanes(ty: Ty<'_>) -> Option<(i64, bool)> {
    as_vector(ty).and_then(|vector| Some((*vector.shape().first()?, vector.is_scalable())))
}

/// A vector's shape with other elements, or those alone for any other type.
pub(super) fn with_element<'c>(ty: Ty<'c>, element: Ty<'c>) -> Option<Ty<'c>> {
    match as_vector(ty) {
        Some(vector) => vector.dyn_cast::<ShapedType>()?.with_element_type(element).ok().map(Into::into),
        None => Some(element),
    }
}

/// The number of bits of an integer or a float, or the least number of a vector of those.
pub(super) fn primitive_bits(ty: Ty<'_>) -> Option<i64> {
    let element = ty.element_or_self();
    let width = if element.isa::<LlvmPpcFp128Type>() { 128 } else { element.bit_width()? };
    Some(lanes(ty).map_or(1, |(count, _)| count).saturating_mul(width.into()))
}

fn is_signless(ty: Ty<'_>) -> bool {
    ty.dyn_cast().is_some_and(IntegerType::is_signless)
}

fn is_builtin_float(ty: Ty<'_>) -> bool {
    let formats =
        [FloatFormat::F32, FloatFormat::F64, FloatFormat::F16, FloatFormat::BF16, FloatFormat::F80, FloatFormat::F128];
    ty.dyn_cast::<FloatType>().is_some_and(|float| formats.contains(&float.format()))
}

/// A pointer of the `ptr` dialect into one of LLVM's address spaces. That dialect is carried as text.
fn is_ptr_pointer(ty: Ty<'_>) -> bool {
    ty.dyn_cast::<OpaqueType>().is_some_and(|ty| ty.namespace() == "ptr" && ty.data().starts_with(b"ptr<#llvm."))
}
