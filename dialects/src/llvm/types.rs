//! The types other than structs: those with no parameters, and the syntax and the checks of the others.

use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{LlvmArray, LlvmDialect, LlvmFunction, LlvmFunctionType, LlvmTargetExtType, is_compatible_type};

/// `!llvm.void`: the result of a function that returns nothing.
#[derive(Type)]
#[ty(mnemonic = "void")]
pub struct LlvmVoid;

/// `!llvm.token`: a value whose definition must stay visible to its uses.
#[derive(Type)]
#[ty(mnemonic = "token")]
pub struct LlvmToken;

/// `!llvm.label`: the type of a block.
#[derive(Type)]
#[ty(mnemonic = "label")]
pub struct LlvmLabel;

/// `!llvm.metadata`: metadata that is passed as a value.
#[derive(Type)]
#[ty(mnemonic = "metadata")]
pub struct LlvmMetadata;

/// `!llvm.x86_amx`: a tile register of x86.
#[derive(Type)]
#[ty(mnemonic = "x86_amx")]
pub struct LlvmX86Amx;

/// `!llvm.ppc_fp128`: PowerPC's float, which is the sum of two `f64`s.
#[derive(Type)]
#[ty(mnemonic = "ppc_fp128")]
pub struct LlvmPpcFp128;

/// Whether a type describes no memory at all, so that no global can have it.
pub(super) fn is_immaterial(ty: Ty<'_>) -> bool {
    ty.isa::<LlvmVoidType>() || ty.isa::<LlvmTokenType>() || ty.isa::<LlvmLabelType>() || ty.isa::<LlvmMetadataType>()
}

pub(super) fn verify_element(ty: Ty<'_>) -> Result<()> {
    ensure!(!is_immaterial(ty) && !ty.isa::<LlvmFunctionType>(), "an array or a struct cannot hold '{ty}'");
    Ok(())
}

pub(super) fn verify_llvm_array_type(array: &LlvmArray<'_>) -> Result<()> {
    verify_element(array.element_type)
}

pub(super) fn verify_llvm_function_type(function: &LlvmFunction<'_>) -> Result<()> {
    let result = function.return_type;
    ensure!(
        !(result.isa::<LlvmFunctionType>() || result.isa::<LlvmLabelType>() || result.isa::<LlvmMetadataType>()),
        "a function cannot return '{result}'"
    );
    for ty in function.params {
        ensure!(!(ty.isa::<LlvmFunctionType>() || ty.isa::<LlvmVoidType>()), "a function cannot take '{ty}'");
    }
    Ok(())
}

impl<'c> LlvmFunctionType<'c> {
    /// The type that the function returns, unless that is `void`.
    pub fn result(self) -> Option<Ty<'c>> {
        Some(self.return_type()).filter(|ty| !ty.isa::<LlvmVoidType>())
    }
}

impl LlvmTargetExtType<'_> {
    /// Whether values of the type can be loaded, stored and allocated.
    pub fn supports_mem_ops(self) -> bool {
        self.is_spirv() || self.ext_type_name() == "aarch64.svcount"
    }

    /// Only these have a zero, and can be the type of a global.
    pub(super) fn is_spirv(self) -> bool {
        self.ext_type_name().starts_with(b"spirv.")
    }
}

pub(super) fn parse_pretty_llvm_type<'c>(p: &mut Parser<'c>) -> Result<Ty<'c>> {
    p.unprefixed_ty::<LlvmDialect>()
}

/// As in MLIR, a float and a type that holds one that LLVM lacks keep their prefix.
pub(super) fn print_pretty_llvm_type(p: &mut Printer<'_>, ty: &Ty<'_>) {
    if ty.kind().dialect() == LlvmDialect::INFO && !ty.isa::<LlvmPpcFp128Type>() && is_compatible_type(*ty) {
        p.unprefixed::<LlvmDialect>(ty);
    } else {
        p.ty(*ty);
    }
}

/// `i32, ptr, ...`
pub(super) fn parse_function_types<'c>(p: &mut Parser<'c>) -> Result<(&'c [Ty<'c>], bool)> {
    let (mut params, mut is_variadic) = (Vec::new(), false);
    let mut has_more = !p.peek(")");
    while has_more {
        is_variadic = p.eat("...");
        if !is_variadic {
            params.push(parse_pretty_llvm_type(p)?);
        }
        has_more = !is_variadic && p.eat(",");
    }
    Ok((p.scratch().slice(&params), is_variadic))
}

pub(super) fn print_function_types(p: &mut Printer<'_>, params: &[Ty<'_>], &is_variadic: &bool) {
    p.list(params, print_pretty_llvm_type).text(match (is_variadic, params) {
        (false, _) => "",
        (true, []) => "...",
        (true, _) => ", ...",
    });
}

/// `i8, f32, 1, 2`
pub(super) fn parse_ext_type_params<'c>(p: &mut Parser<'c>) -> Result<(&'c [Ty<'c>], &'c [u32])> {
    let (mut types, mut numbers) = (Vec::new(), Vec::new());
    loop {
        match p.optional()? {
            Some(number) => numbers.push(number),
            None if numbers.is_empty() => types.push(parse_pretty_llvm_type(p)?),
            None => return Err(p.expected("an integer, as the types come first")),
        }
        if !p.eat(",") {
            return Ok((p.scratch().slice(&types), p.scratch().slice(&numbers)));
        }
    }
}

pub(super) fn print_ext_type_params(p: &mut Printer<'_>, types: &[Ty<'_>], numbers: &[u32]) {
    p.list(types, |p, &ty| _ = p.ty(ty));
    if !types.is_empty() && !numbers.is_empty() {
        p.text(", ");
    }
    p.list(numbers, |p, number| _ = p.value(number));
}
