//! `arith.select`.

use attrium::builtin::DenseElementsAttr;
use attrium::ir::fold::{Folded, Folder, Ternary};
use attrium::ir::matchers::{Match, constant_of, one, op_of, poison, zero};
use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter, Value};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::CMPI;
use crate::IntPredicate;
use crate::enums::Numbered;
use crate::shapes::modifiers::Plain;
use crate::shapes::types::{Bools, bools_like, check, check_elementwise};
use crate::shapes::{parse_operands, print_head, pure};

/// `arith.select %c, %a, %b : i32`: one of two values, as a whole or lane by lane.
pub static SELECT: OpDefinition =
    pure("arith.select", 3, 1).syntax(parse, print).verifier(verify).fold(Folder::ternary(select));

fn select<'c>(op: Ternary<'_, 'c>) -> Option<Folded<'c>> {
    let Ternary { condition, if_true, if_false, .. } = op;
    let chosen = if if_true == if_false || condition.matches(one()) {
        if_true
    } else if condition.matches(zero()) || if_true.matches(poison()) {
        if_false
    } else if if_false.matches(poison()) {
        if_true
    } else if op.ty().is_signless_integer(1) && if_true.matches(one()) && if_false.matches(zero()) {
        condition
    } else {
        match comparison_of_arms(op) {
            Some(IntPredicate::Eq) => if_false,
            Some(IntPredicate::Ne) => if_true,
            _ => return select_lanes(op),
        }
    };
    Some(chosen.into())
}

fn comparison_of_arms(op: Ternary<'_, '_>) -> Option<IntPredicate> {
    op.condition.bind(op_of(&CMPI).with_commuted((op.if_true, op.if_false)))?;
    IntPredicate::of(op.condition.defining_op()?)
}

fn select_lanes<'c>(op: Ternary<'_, 'c>) -> Option<Folded<'c>> {
    let dense = |value: Value<'_, 'c>| value.bind(constant_of::<DenseElementsAttr<'c>>());
    let conditions = dense(op.condition)?.values::<bool>()?;
    let arms = dense(op.if_true)?.values::<Attr<'c>>()?.zip(dense(op.if_false)?.values()?);
    let lanes = conditions.zip(arms).map(|(condition, (if_true, if_false))| if condition { if_true } else { if_false });
    DenseElementsAttr::from_values(op.context(), op.ty(), lanes).ok().map(Folded::from)
}

fn parse(p: &mut OpParser<'_>) -> Result<()> {
    let operands = parse_operands::<3>(p)?;
    p.attr_dict()?;
    let first = p.colon_type()?;
    let (condition, ty) = if p.eat(",") { (first, p.ty()?) } else { (IntegerType::get(p.context(), 1).erase(), first) };
    p.add_result(ty);
    p.add_operands(&operands, &[condition, ty, ty])
}

fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_head::<Plain>(op, p);
    if !op.operand(0).ty().is_signless_integer(1) {
        p.ty(op.operand(0).ty()).text(", ");
    }
    p.ty(op.result(0).ty());
}

fn verify(op: Op<'_, '_>) -> Result<()> {
    check::<Bools>("operand", 0, op.operand(0))?;
    let (condition, ty) = (op.operand(0).ty(), op.result(0).ty());
    ensure!(
        op.operand(1).ty() == ty && op.operand(2).ty() == ty,
        "failed to verify that all of {{true_value, false_value, result}} have same type"
    );
    if condition.is_signless_integer(1) {
        return Ok(());
    }
    let [condition_shape, shape] = [condition, ty].map(|ty| ty.dyn_cast().map(ShapedType::shape));
    ensure!(condition_shape == shape, "failed to verify that condition is signless i1 or has matching shape");
    check_elementwise(op)?;
    let expected = bools_like(ty)?;
    ensure!(
        condition == expected,
        "expected condition type to have the same shape as the result type, expected '{expected}', but got '{condition}'"
    );
    Ok(())
}
