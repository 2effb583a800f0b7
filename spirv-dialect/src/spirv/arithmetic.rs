//! Arithmetic, logic and the extended instruction sets.

use attrium::ir::{Op, OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::types::{lane_count, total_bits};
use super::{GlFrexpStructOp, GlLdexpOp, SelectOp, StructType, VectorTimesScalarOp};

/// The booleans that comparing values of a type gives.
pub(super) fn unary_op_result_type(ty: Ty<'_>) -> Option<Ty<'_>> {
    let (ctx, bool) = (ty.context(), ty.context().i1_type());
    match ty.dyn_cast::<VectorType<'_>>() {
        Some(_) => VectorType::get_checked(ctx, &[lane_count(ty).try_into().ok()?], bool, &[]).ok().map(Into::into),
        None => Some(bool),
    }
}

/// `%x, %y, %z : f32`, or `(%x, %y, %z) : (f32, f16, f32) -> f32` if the types differ.
pub(super) fn parse_uniform(p: &mut OpParser<'_>) -> Result<()> {
    let has_all_types = p.peek("(");
    let operands = if has_all_types { p.delimited("(", ")", OpParser::operand)? } else { p.operands()? };
    p.attr_dict()?;
    let ty = p.colon_type()?;
    if has_all_types {
        let signature = ty.cast::<FunctionType<'_>>()?;
        p.add_results(signature.results());
        return p.add_operands(&operands, signature.inputs());
    }
    p.add_result(ty);
    p.add_operands_of(&operands, ty)
}

pub(super) fn print_uniform<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    if op.results().all(|result| op.operands().all(|operand| operand.ty() == result.ty())) {
        p.text(" ").operands(op.operands()).attr_dict(op, &[]).text(" : ").types_of(op.results());
    } else {
        p.text("(").operands(op.operands()).text(")").attr_dict(op, &[]).text(" : ").functional_type(op);
    }
}

fn pair_of(ty: Ty<'_>) -> Result<[Ty<'_>; 2]> {
    let Some(&[first, second]) = ty.dyn_cast().map(StructType::members) else {
        bail!("needs a result that is a struct of two members, not '{ty}'");
    };
    Ok([first, second])
}

/// `%a, %b : !spirv.struct<(i32, i32)>`
pub(super) fn parse_extended(p: &mut OpParser<'_>) -> Result<()> {
    p.attr_dict()?;
    let (operands, ty) = (p.operands()?, p.colon_type()?);
    p.add_result(ty);
    p.add_operands(&operands, &pair_of(ty)?)
}

pub(super) fn print_extended<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operands(op.operands()).text(" : ").types_of(op.results());
}

pub(super) fn verify_extended(op: Op<'_, '_>) -> Result<()> {
    let [low, high] = pair_of(op.result(0).ty())?;
    ensure!(
        low == high && op.operands().all(|operand| operand.ty() == low),
        "needs one type for its operands and both members of its result"
    );
    Ok(())
}

pub(super) fn verify_dot_product(op: Op<'_, '_>) -> Result<()> {
    let (factor, result) = (op.operand(0).ty(), op.result(0).ty());
    if factor.isa::<VectorType<'_>>() {
        ensure!(op.attr("format").is_none(), "takes no packed format for vectors");
    } else {
        ensure!(op.attr("format").is_some(), "needs a packed format for integers");
        ensure!(total_bits(factor) == 32, "needs packed vectors of 32 bits, not '{factor}'");
    }
    ensure!(total_bits(factor) <= total_bits(result), "has the result '{result}', which is narrower than '{factor}'");
    Ok(())
}

pub(super) fn verify_select_op(op: SelectOp<'_, '_>) -> Result<()> {
    let (condition, result) = (op.condition().ty(), op.result().ty());
    ensure!(
        !condition.isa::<VectorType<'_>>() || lane_count(condition) == lane_count(result),
        "cannot select the lanes of '{result}' by '{condition}'"
    );
    Ok(())
}

pub(super) fn verify_vector_times_scalar_op(op: VectorTimesScalarOp<'_, '_>) -> Result<()> {
    let (vector, scalar) = (op.vector().ty(), op.scalar().ty());
    ensure!(vector == op.result().ty(), "needs a result of its vector's type");
    ensure!(vector.element_or_self() == scalar, "cannot scale '{vector}' by '{scalar}'");
    Ok(())
}

pub(super) fn verify_gl_frexp_struct_op(op: GlFrexpStructOp<'_, '_>) -> Result<()> {
    let (operand, [significand, exponent]) = (op.operand().ty(), pair_of(op.result().ty())?);
    ensure!(significand == operand, "has the significand '{significand}' for '{operand}'");
    let lane = exponent.dyn_cast().map_or(exponent, VectorType::element_type);
    ensure!(
        lane.dyn_cast().map(IntegerType::width) == Some(32),
        "needs an exponent of 32-bit integers, not '{exponent}'"
    );
    verify_exponent(operand, exponent)
}

pub(super) fn verify_gl_ldexp_op(op: GlLdexpOp<'_, '_>) -> Result<()> {
    verify_exponent(op.x().ty(), op.exp().ty())
}

fn verify_exponent<'c>(significand: Ty<'c>, exponent: Ty<'c>) -> Result<()> {
    ensure!(
        lane_count(significand) == lane_count(exponent),
        "'{significand}' and its exponent '{exponent}' differ in length"
    );
    Ok(())
}
