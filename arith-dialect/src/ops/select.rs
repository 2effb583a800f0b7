//! `arith.select`.

use attrium::ir::fold::{Folded, Ternary};
use attrium::ir::matchers::{Match, constant_of, one, op_as, op_of, poison, zero};
use attrium::ir::{OpParser, OpPrinter, Value};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{CmpI, CmpIOp};
use crate::IntPredicate;
use crate::types::{BOOLS, bools_like};

/// One of two values, as a whole or lane by lane.
#[derive(Op)]
#[op(mnemonic = "select", traits(Pure), same_type(true_value, false_value, result), verify = verify, fold = select)]
#[op(
    format = "$condition `,` $true_value `,` $false_value attr-dict `:` custom<Types>(type($condition), type($result))"
)]
pub struct Select<'c> {
    #[op(operand, is = BOOLS)]
    condition: Ty<'c>,
    #[op(operand)]
    true_value: Ty<'c>,
    #[op(operand)]
    false_value: Ty<'c>,
    #[op(result)]
    result: Ty<'c>,
}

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
    op.condition.bind(op_of(&CmpI).with_commuted((op.if_true, op.if_false)))?;
    op.condition.bind(op_as::<CmpIOp>()).map(CmpIOp::predicate)
}

fn select_lanes<'c>(op: Ternary<'_, 'c>) -> Option<Folded<'c>> {
    let dense = |value: Value<'_, 'c>| value.bind(constant_of::<DenseElementsAttr<'c>>());
    let conditions = dense(op.condition)?.values::<bool>()?;
    let arms = dense(op.if_true)?.values::<Attr<'c>>()?.zip(dense(op.if_false)?.values()?);
    let lanes = conditions.zip(arms).map(|(condition, (if_true, if_false))| if condition { if_true } else { if_false });
    DenseElementsAttr::from_values(op.context(), op.ty(), lanes).ok().map(Folded::from)
}

/// The type of the condition is written only if it is not `i1`.
fn parse_types<'c>(p: &mut OpParser<'c>) -> Result<(Ty<'c>, Ty<'c>)> {
    let first = p.ty()?;
    Ok(if p.eat(",") { (first, p.ty()?) } else { (p.context().i1_type(), first) })
}

fn print_types<'m, 'c>(_: SelectOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>, condition: Ty<'c>, result: Ty<'c>) {
    if !condition.is_signless_integer(1) {
        p.ty(condition).text(", ");
    }
    p.ty(result);
}

fn verify(op: SelectOp<'_, '_>) -> Result<()> {
    let (condition, ty) = (op.condition().ty(), op.result().ty());
    if condition.is_signless_integer(1) {
        return Ok(());
    }
    let [condition_shape, shape] = [condition, ty].map(|ty| ty.dyn_cast().map(ShapedType::shape));
    ensure!(condition_shape == shape, "failed to verify that condition is signless i1 or has matching shape");
    let expected = bools_like(ty).unwrap_or(ty);
    ensure!(
        condition == expected,
        "expected condition type to have the same shape as the result type, expected '{expected}', but got '{condition}'"
    );
    Ok(())
}
