//! `spirv.BitwiseAnd` and `spirv.BitwiseOr`.

use attrium::ir::fold::{Binary, Folded, Folder};
use attrium::ir::matchers::{Match, all_ones, any, int, op_of, zero};
use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter, Trait};
use attrium::num::Int;
use attrium::{Result, ensure};

use super::U_CONVERT;
use crate::types::check_integers;

/// `spirv.BitwiseAnd %a, %b : i32`: the bits that both operands have.
pub static BITWISE_AND: OpDefinition = bitwise("spirv.BitwiseAnd").fold(Folder::binary(and));

fn and<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(zero()) {
        return Some(op.rhs.into());
    }
    if op.lhs == op.rhs || op.rhs.matches(all_ones()) || masks_nothing(op) {
        return Some(op.lhs.into());
    }
    op.constants(|a: &Int, b| Some(a & b))
}

/// Whether this is `UConvert(x) & mask`, with every bit of `x` in the mask.
fn masks_nothing(op: Binary<'_, '_>) -> bool {
    op.bind(op_of(&BITWISE_AND).with((op_of(&U_CONVERT).with((any(),)), int()))).is_some_and(|((x,), mask)| {
        x.ty().element_or_self().bit_width().is_some_and(|width| mask.trailing_ones() >= width)
    })
}

/// `spirv.BitwiseOr %a, %b : i32`: the bits that either operand has.
pub static BITWISE_OR: OpDefinition = bitwise("spirv.BitwiseOr").fold(Folder::binary(or));

fn or<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.lhs == op.rhs || op.rhs.matches(zero()) {
        return Some(op.lhs.into());
    }
    if op.rhs.matches(all_ones()) {
        return Some(op.rhs.into());
    }
    op.constants(|a: &Int, b| Some(a | b))
}

const fn bitwise(name: &'static str) -> OpDefinition {
    OpDefinition::new(name)
        .traits(&[Trait::Pure, Trait::Commutative])
        .operands(2)
        .results(1)
        .syntax(parse, print)
        .verifier(verify)
}

fn parse(p: &mut OpParser<'_>) -> Result<()> {
    let operands = p.operands()?;
    p.attr_dict()?;
    let ty = p.colon_type()?;
    p.add_result(ty);
    operands.into_iter().try_for_each(|operand| p.add_operand(operand, ty))
}

fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operands(op.operands()).attr_dict(op, &[]).text(" : ").ty(op.result(0).ty());
}

fn verify(op: Op<'_, '_>) -> Result<()> {
    op.operands().enumerate().try_for_each(|(index, operand)| check_integers("operand", index, operand))?;
    check_integers("result", 0, op.result(0))?;
    let ty = op.result(0).ty();
    ensure!(op.operands().all(|operand| operand.ty() == ty), "requires the same type for all operands and results");
    Ok(())
}
