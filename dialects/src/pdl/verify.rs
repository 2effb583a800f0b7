//! The checks of patterns and of their parts.

use std::collections::HashSet;

use attrium::ir::{Block, Op, OpId, Value};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::syntax::element_of;
use super::{
    ApplyNativeConstraintOp, ApplyNativeRewriteOp, AttributeOp, OperationOp, OperationType, PatternOp, RangeOp,
    RangeType, ReplaceOp, ResultsOp, RewriteOp, TypeOp, TypesOp, ops,
};

pub(super) use self::{check_is_bound as verify_operand_op, check_is_bound as verify_operands_op};

fn users<'m, 'c>(op: Op<'m, 'c>) -> impl Iterator<Item = Op<'m, 'c>> {
    op.results().flat_map(Value::uses).map(|used| used.user())
}

fn takes_results(op: Op<'_, '_>) -> bool {
    op.is(&ops::Result) || op.is(&ops::Results)
}

fn is_in_rewrite(op: Op<'_, '_>) -> bool {
    op.parent().is_some_and(|parent| parent.is(&ops::Rewrite))
}

/// Refuses a part of a pattern that nothing ties to what is matched. Merely taking its results does not.
pub(super) fn check_is_bound(op: Op<'_, '_>) -> Result<()> {
    let is_matched = op.parent().is_some_and(|parent| parent.is(&ops::Pattern));
    let binds = |user| !takes_results(user) || users(user).next().is_some();
    ensure!(!is_matched || users(op).any(binds), "needs a user in its pattern that binds it");
    Ok(())
}

pub(super) fn verify_type_op(op: TypeOp<'_, '_>) -> Result<()> {
    if op.constant_type().is_some() { Ok(()) } else { check_is_bound(*op) }
}

pub(super) fn verify_types_op(op: TypesOp<'_, '_>) -> Result<()> {
    if op.constant_types().is_some() { Ok(()) } else { check_is_bound(*op) }
}

pub(super) fn verify_attribute_op(op: AttributeOp<'_, '_>) -> Result<()> {
    if op.value().is_some() {
        ensure!(op.value_type().is_none(), "cannot have both a type and a value");
        return Ok(());
    }
    ensure!(!is_in_rewrite(*op), "needs a value inside 'pdl.rewrite'");
    check_is_bound(*op)
}

pub(super) fn verify_operation_op(op: OperationOp<'_, '_>) -> Result<()> {
    ensure!(op.op_name().is_some() || !is_in_rewrite(*op), "needs a name inside 'pdl.rewrite'");
    let (names, values) = (op.attribute_value_names().len(), op.attribute_values().len());
    ensure!(names == values, "has {names} names for {values} attributes");
    check_is_bound(*op)
}

pub(super) fn verify_apply_native_constraint_op(op: ApplyNativeConstraintOp<'_, '_>) -> Result<()> {
    ensure!(!op.args().is_empty(), "needs at least one argument");
    ensure!(!op.results().types().any(Handle::isa::<OperationType<'_>>), "cannot return an operation");
    Ok(())
}

pub(super) fn verify_apply_native_rewrite_op(op: ApplyNativeRewriteOp<'_, '_>) -> Result<()> {
    ensure!(!op.args().is_empty() || !op.results().is_empty(), "needs at least one argument or result");
    Ok(())
}

pub(super) fn verify_range_op(op: RangeOp<'_, '_>) -> Result<()> {
    let wanted = element_of(op.result().ty());
    match op.arguments().types().map(element_of).find(|&given| given != wanted) {
        Some(given) => bail!("cannot put '{given}' into a range of '{wanted}'"),
        None => Ok(()),
    }
}

pub(super) fn verify_replace_op(op: ReplaceOp<'_, '_>) -> Result<()> {
    let has_both = op.repl_operation().is_some() && !op.repl_values().is_empty();
    ensure!(!has_both, "cannot replace with both an operation and values");
    Ok(())
}

pub(super) fn verify_results_op(op: ResultsOp<'_, '_>) -> Result<()> {
    ensure!(op.index().is_some() || op.val().ty().isa::<RangeType<'_>>(), "has no index, so must give a range");
    Ok(())
}

pub(super) fn verify_regions_rewrite_op(op: RewriteOp<'_, '_>) -> Result<()> {
    let has_body = op.body_region().entry().is_some();
    ensure!(has_body != op.name().is_some(), "needs either a body or the name of an external rewrite");
    ensure!(!has_body || op.external_args().is_empty(), "has a body, so cannot have external arguments");
    Ok(())
}

pub(super) fn verify_regions_pattern_op(op: PatternOp<'_, '_>) -> Result<()> {
    let parts = || op.body_region().blocks().flat_map(Block::ops);
    ensure!(parts().last().is_some_and(|last| last.is(&ops::Rewrite)), "must end with 'pdl.rewrite'");
    if let Some(foreign) = op.body_region().walk().find(|part| part.dialect_name() != "pdl") {
        bail!("can only hold operations of 'pdl', not '{}'", foreign.name());
    }
    ensure!(parts().any(|part| part.is(&ops::Operation)), "needs at least one 'pdl.operation'");

    let is_node = |part: &Op<'_, '_>| {
        takes_results(*part) || [&ops::Operand, &ops::Operands, &ops::Operation].iter().any(|kind| part.is(kind))
    };
    let is_rewritten = |part: &Op<'_, '_>| users(*part).any(|user| user.is(&ops::Rewrite) || is_in_rewrite(user));
    let mut rewritten = parts().filter(is_node).filter(is_rewritten);
    let reached = rewritten.next().map(connected_to).unwrap_or_default();
    ensure!(rewritten.all(|part| reached.contains(&part.id())), "rewrites parts that are not connected to each other");
    Ok(())
}

/// The parts of a pattern that a matcher can get to from one of them.
fn connected_to(start: Op<'_, '_>) -> HashSet<OpId> {
    let (mut reached, mut pending) = (HashSet::new(), vec![start]);
    while let Some(part) = pending.pop() {
        if part.block() != start.block() || part.is(&ops::Rewrite) || !reached.insert(part.id()) {
            continue;
        }
        let inputs = match part.dyn_cast::<OperationOp<'_, '_>>() {
            Some(operation) => Some(operation.operand_values()),
            None => takes_results(part).then(|| part.operand_range()),
        };
        pending.extend(inputs.into_iter().flatten().filter_map(Value::defining_op).chain(users(part)));
    }
    reached
}
