//! Conditionals and loops.

use attrium::ir::{Block, Op, OpParser, OpPrinter, Region, RegionForm, Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::syntax::parse_signature;
use super::tensors::{element, sizes};
use super::{IfOp, WhileOp};
use crate::hooks::{DYNAMIC, shapes_agree};

fn arguments<'m, 'c>(region: Region<'m, 'c>) -> impl Iterator<Item = Value<'m, 'c>> + Clone {
    region.entry().into_iter().flat_map(|entry| (0..entry.arguments().len()).map(move |index| entry.argument(index)))
}

fn yielded<'m, 'c>(region: Region<'m, 'c>) -> impl Iterator<Item = Value<'m, 'c>> + Clone {
    region.entry().and_then(Block::last).map(Op::operand_range).into_iter().flatten()
}

fn print_assignments<'m, 'c>(p: &mut OpPrinter<'m, 'c>, region: Region<'m, 'c>, inputs: ValueRange<'m, 'c>) {
    if !inputs.is_empty() {
        let pairs = arguments(region).zip(inputs);
        p.text(" (").list(pairs, |p, (argument, input)| p.operand(argument).text(" = ").operand(input)).text(")");
    }
}

pub(super) fn parse_cond_if_op<'c>(p: &mut OpParser<'c>) -> Result<()> {
    let condition = p.operand()?;
    // The names are those of the first block's label, which declares them.
    let inputs = if p.peek("(") { p.assignments()? } else { Vec::new() };
    let inputs: Vec<_> = inputs.into_iter().map(|(_, input)| input).collect();
    let condition_type = p.colon_type()?;
    p.add_operand(condition, condition_type)?;
    if p.peek("(") || !inputs.is_empty() {
        let signature: FunctionType<'c> = p.value()?;
        p.add_operands(&inputs, signature.inputs())?;
        p.add_results(signature.results());
    } else {
        let results = p.arrow_types()?;
        p.add_results(&results);
    }
    p.region(&[])?;
    p.expect("else")?;
    p.region(&[])?;
    p.attr_dict()
}

pub(super) fn print_cond_if_op<'m, 'c>(op: IfOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_assignments(p.text(" ").operand(op.condition()), op.then_graph(), op.input_list());
    p.text(" : ").ty(op.condition().ty());
    if !op.input_list().is_empty() {
        p.text(" (").types_of(op.input_list()).text(")");
    }
    p.text(" -> ").result_types(op.output_list().types());
    p.text(" ").region(op.then_graph()).text(" else ").region(op.else_graph()).attr_dict(*op, &[]);
}

pub(super) fn verify_cond_if_op(op: IfOp<'_, '_>) -> Result<()> {
    for region in [op.then_graph(), op.else_graph()] {
        verify_compatible("block arguments", arguments(region), "inputs", op.input_list())?;
        verify_compatible("yielded values", yielded(region), "results", op.output_list())?;
    }
    verify_condition(op.condition())
}

pub(super) fn parse_while_loop_op(p: &mut OpParser<'_>) -> Result<()> {
    let assignments = if p.peek("(") { p.assignments()? } else { Vec::new() };
    let (names, inputs): (Vec<_>, Vec<_>) = assignments.into_iter().unzip();
    let signature = parse_signature(p)?;
    p.add_operands(&inputs, signature.inputs())?;
    p.add_results(signature.results());
    let arguments: Vec<_> = names.into_iter().zip(signature.inputs()).map(|(name, &ty)| name.with_type(ty)).collect();
    p.region(&arguments)?;
    p.expect("do")?;
    p.region(&[])?;
    p.attr_dict_with_keyword()
}

pub(super) fn print_while_loop_op<'m, 'c>(op: WhileOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_assignments(p, op.cond_graph(), op.input_list());
    p.text(" : ").functional_type(*op).text(" ").region_in(op.cond_graph(), RegionForm::WITHOUT_ARGUMENTS);
    p.text(" do ").region(op.body_graph()).attr_dict_with_keyword(*op, &[]);
}

/// The custom form gives the condition's arguments the types of the inputs.
pub(super) fn fits_while_loop_op(op: WhileOp<'_, '_>) -> bool {
    arguments(op.cond_graph()).map(Value::ty).eq(op.input_list().types())
}

pub(super) fn verify_while_loop_op(op: WhileOp<'_, '_>) -> Result<()> {
    let inputs = op.input_list();
    verify_compatible("results", op.output_list(), "inputs", inputs)?;
    verify_compatible("block arguments", arguments(op.cond_graph()), "inputs", inputs)?;
    verify_compatible("block arguments", arguments(op.body_graph()), "inputs", inputs)?;
    verify_compatible("yielded values", yielded(op.body_graph()), "inputs", inputs)?;
    let mut conditions = yielded(op.cond_graph());
    let (Some(condition), None) = (conditions.next(), conditions.next()) else {
        bail!("needs its first region to yield one value");
    };
    verify_condition(condition)
}

fn verify_condition(condition: Value<'_, '_>) -> Result<()> {
    let is_single =
        sizes(condition).is_none_or(|sizes| sizes.contains(&DYNAMIC) || sizes.iter().all(|&size| size == 1));
    let is_bit = element(condition).bit_width() == Some(1);
    ensure!(is_single && is_bit, "needs a condition of one bit, but has '{}'", condition.ty());
    Ok(())
}

fn verify_compatible<'m, 'c: 'm>(
    what: &str,
    given: impl Iterator<Item = Value<'m, 'c>> + Clone,
    counterparts: &str,
    wanted: ValueRange<'m, 'c>,
) -> Result<()> {
    let count = given.clone().count();
    ensure!(count == wanted.len(), "has {count} {what} for {} {counterparts}", wanted.len());
    for (given, wanted) in given.zip(wanted) {
        let agrees = given.ty().isa::<ShapedType>()
            && element(given) == element(wanted)
            && sizes(given).zip(sizes(wanted)).is_none_or(|(given, wanted)| shapes_agree(given, wanted));
        ensure!(agrees, "has '{}' among its {what} for '{}' among its {counterparts}", given.ty(), wanted.ty());
    }
    Ok(())
}
