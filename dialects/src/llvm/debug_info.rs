//! The classes of debug info's attributes, and the syntax of their DWARF numbers.

use attrium::Result;
use attrium::prelude::*;

use super::dwarf::{CALLING_CONVENTIONS, ENCODINGS, LANGUAGES, OPERATIONS, TAGS};
use super::{
    DiAnnotationAttr, DiBasicTypeAttr, DiCommonBlockAttr, DiCompileUnitAttr, DiCompositeTypeAttr, DiDerivedTypeAttr,
    DiFileAttr, DiGenericSubrangeAttr, DiGlobalVariableAttr, DiImportedEntityAttr, DiLabelAttr, DiLexicalBlockAttr,
    DiLexicalBlockFileAttr, DiLocalVariableAttr, DiModuleAttr, DiNamespaceAttr, DiNullTypeAttr, DiStringTypeAttr,
    DiSubprogramAttr, DiSubrangeAttr, DiSubroutineTypeAttr,
};

attrium::view! {
    /// Debug info that describes a type.
    pub struct DiTypeAttr(Attr) in Attr if |attr| {
        attr.isa::<DiDerivedTypeAttr>()
            || attr.isa::<DiCompositeTypeAttr>()
            || attr.isa::<DiBasicTypeAttr>()
            || attr.isa::<DiSubroutineTypeAttr>()
            || attr.isa::<DiStringTypeAttr>()
            || attr.isa::<DiNullTypeAttr>()
    };
}

attrium::view! {
    /// Debug info within which something can be declared.
    pub struct DiScopeAttr(Attr) in Attr if |attr| {
        attr.isa::<DiSubprogramAttr>()
            || attr.isa::<DiLexicalBlockAttr>()
            || attr.isa::<DiNamespaceAttr>()
            || attr.isa::<DiCompositeTypeAttr>()
            || attr.isa::<DiFileAttr>()
            || attr.isa::<DiLexicalBlockFileAttr>()
            || attr.isa::<DiCompileUnitAttr>()
            || attr.isa::<DiDerivedTypeAttr>()
            || attr.isa::<DiModuleAttr>()
            || attr.isa::<DiCommonBlockAttr>()
    };
}

attrium::view! {
    /// Debug info that describes a local or global variable.
    pub struct DiVariableAttr(Attr) in Attr if |attr| attr.isa::<DiLocalVariableAttr>() || attr.isa::<DiGlobalVariableAttr>();
}

attrium::view! {
    /// Any debug info but an expression.
    pub struct DiNodeAttr(Attr) in Attr if |attr| {
        attr.isa::<DiTypeAttr>()
            || attr.isa::<DiScopeAttr>()
            || attr.isa::<DiVariableAttr>()
            || attr.isa::<DiSubrangeAttr>()
            || attr.isa::<DiGenericSubrangeAttr>()
            || attr.isa::<DiImportedEntityAttr>()
            || attr.isa::<DiLabelAttr>()
            || attr.isa::<DiAnnotationAttr>()
    };
}

pub(super) fn parse_llvm_di_tag_parameter(p: &mut Parser<'_>) -> Result<u32> {
    TAGS.parse(p)
}

pub(super) fn print_llvm_di_tag_parameter(p: &mut Printer<'_>, &tag: &u32) {
    TAGS.print(p, tag);
}

pub(super) fn parse_llvm_di_encoding_parameter(p: &mut Parser<'_>) -> Result<u32> {
    ENCODINGS.parse(p)
}

pub(super) fn print_llvm_di_encoding_parameter(p: &mut Printer<'_>, &encoding: &u32) {
    ENCODINGS.print(p, encoding);
}

pub(super) fn parse_llvm_di_language_parameter(p: &mut Parser<'_>) -> Result<u32> {
    LANGUAGES.parse(p)
}

pub(super) fn print_llvm_di_language_parameter(p: &mut Printer<'_>, &language: &u32) {
    LANGUAGES.print(p, language);
}

pub(super) fn parse_llvm_di_calling_convention_parameter(p: &mut Parser<'_>) -> Result<u32> {
    CALLING_CONVENTIONS.parse(p)
}

pub(super) fn print_llvm_di_calling_convention_parameter(p: &mut Printer<'_>, &convention: &u32) {
    CALLING_CONVENTIONS.print(p, convention);
}

pub(super) fn parse_llvm_di_operation_encoding_parameter(p: &mut Parser<'_>) -> Result<u32> {
    OPERATIONS.parse(p)
}

pub(super) fn print_llvm_di_operation_encoding_parameter(p: &mut Printer<'_>, &operation: &u32) {
    OPERATIONS.print(p, operation);
}

/// `DW_OP_LLVM_convert`, whose arguments after the first are encodings.
const CONVERT: u32 = 0x1001;

pub(super) fn parse_expression_arg<'c>(p: &mut Parser<'c>, &operation: &u32) -> Result<&'c [u64]> {
    let mut arguments = Vec::new();
    while arguments.is_empty() || p.eat(",") {
        arguments.push(if operation == CONVERT && !arguments.is_empty() && p.peek_keyword().is_some() {
            ENCODINGS.parse(p)?.into()
        } else if p.peek("-") {
            p.value::<i64>()?.cast_unsigned()
        } else {
            p.value()?
        });
    }
    Ok(p.scratch().slice(&arguments))
}

pub(super) fn print_expression_arg(p: &mut Printer<'_>, &operation: &u32, arguments: &[u64]) {
    p.list(arguments.iter().enumerate(), |p, (index, argument)| match u32::try_from(*argument) {
        Ok(encoding) if operation == CONVERT && index > 0 => ENCODINGS.print(p, encoding),
        _ => _ = p.value(argument),
    });
}

pub(super) fn default_intr_dbg_value_op_location_expr(ctx: &Context) -> super::DiExpressionAttr<'_> {
    super::DiExpressionAttr::get(ctx, &[])
}

pub(super) use default_intr_dbg_value_op_location_expr as default_intr_dbg_declare_op_location_expr;
