//! `llvm.landingpad`, and what a function's handling of exceptions must agree on.

use attrium::ir::{OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::branch::enclosing_function;
use super::keywords::{parse_flag, print_flag};
use super::ops::{AddressOf, Bitcast, Landingpad, Resume, Zero};
use super::{LandingpadOp, LlvmArrayType, LlvmFuncOp};

/// `cleanup (catch %a : !llvm.ptr) (filter %b : !llvm.array<1 x ptr>) : i32`
pub(super) fn parse_landingpad_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_flag(p, "cleanup", "cleanup");
    while p.eat("(") {
        if !p.eat("catch") && !p.eat("filter") {
            return Err(p.expected("`catch` or `filter`"));
        }
        let (clause, ty) = (p.operand()?, p.colon_type()?);
        p.add_operand(clause, ty)?;
        p.expect(")")?;
    }
    let ty = p.colon_type()?;
    p.add_result(ty);
    Ok(())
}

pub(super) fn print_landingpad_op<'m, 'c>(op: LandingpadOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_flag(p, "cleanup", op.cleanup());
    for clause in op.operand_range() {
        p.text(if clause.ty().isa::<LlvmArrayType>() { " (filter " } else { " (catch " });
        p.operand(clause).text(" : ").ty(clause.ty()).text(")");
    }
    p.text(" : ").ty(op.res().ty());
}

/// The custom form has no place for attributes.
pub(super) fn fits_landingpad_op(op: LandingpadOp<'_, '_>) -> bool {
    op.discardable_attrs().is_empty()
}

pub(super) fn verify_landingpad_op(op: LandingpadOp<'_, '_>) -> Result<()> {
    let has_personality = enclosing_function(*op).is_none_or(|function| function.personality().is_some());
    ensure!(has_personality, "must be in a function that has a personality");
    ensure!(op.cleanup() || !op.operand_range().is_empty(), "needs `cleanup` or a clause");
    for (index, clause) in op.operand_range().enumerate().filter(|(_, clause)| !clause.ty().isa::<LlvmArrayType>()) {
        let is_constant = clause.defining_op().is_some_and(|source| {
            let cast_from =
                source.operands().next().filter(|_| source.is(&Bitcast)).and_then(|from| from.defining_op());
            source.is(&Zero) || cast_from.unwrap_or(source).is(&AddressOf)
        });
        ensure!(is_constant, "can catch only null or the address of a global, which clause #{index} is not");
    }
    Ok(())
}

pub(super) fn verify_regions_func_op(function: LlvmFuncOp<'_, '_>) -> Result<()> {
    let mut expected = None;
    for op in function.body().walk() {
        let exception = match op {
            _ if op.is(&Landingpad) => op.results().next(),
            _ if op.is(&Resume) => op.operands().next(),
            _ => None,
        };
        if let Some(ty) = exception.map(|exception| exception.ty()) {
            let first = *expected.get_or_insert(ty);
            ensure!(ty == first, "has exceptions of both '{first}' and '{ty}' in its landing pads and resumes");
        }
    }
    Ok(())
}
