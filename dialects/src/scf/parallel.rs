//! `scf.parallel` and its reductions.

use attrium::ir::{OpParser, OpPrinter};
use attrium::{Result, ensure};

use super::{ParallelOp, ReduceOp, ReduceReturnOp, ops};
use crate::hooks::constant_index;
use crate::hooks::control_flow::{arguments_of, check_handover, parse_counters, terminator_of};

pub(super) fn parse_parallel_op(p: &mut OpParser<'_>) -> Result<()> {
    let (counters, index) = (parse_counters(p)?, p.context().index_type());
    let rank = counters.len();
    for token in ["=", "to", "step"] {
        p.expect(token)?;
        let operands = p.delimited("(", ")", OpParser::operand)?;
        ensure!(operands.len() == rank, "has {rank} counters, but {} values after `{token}`", operands.len());
        p.add_operands_of(&operands, index)?;
    }
    let inits = if p.eat("init") { p.delimited("(", ")", OpParser::operand)? } else { Vec::new() };
    let types = p.arrow_types()?;
    p.add_operands(&inits, &types)?;
    p.add_results(&types);
    p.set_operand_segments([rank, rank, rank, inits.len()]);
    p.region_with_terminator(&counters)?;
    p.attr_dict()
}

pub(super) fn print_parallel_op<'m, 'c>(op: ParallelOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" (").operands(arguments_of(op.region())).text(") = (").operands(op.lower_bound());
    p.text(") to (").operands(op.upper_bound()).text(") step (").operands(op.step()).text(")");
    if !op.init_vals().is_empty() {
        p.text(" init (").operands(op.init_vals()).text(")");
    }
    p.arrow_types(op.results()).text(" ").region_after_arguments(op.region()).attr_dict(*op, &[]);
}

/// The text gives the initial values the types of the results.
pub(super) fn fits_parallel_op(op: ParallelOp<'_, '_>) -> bool {
    op.init_vals().types().eq(op.results().types())
}

pub(super) fn verify_parallel_op(op: ParallelOp<'_, '_>) -> Result<()> {
    let rank = op.step().len();
    ensure!(rank > 0, "needs at least one dimension");
    ensure!(
        op.lower_bound().len() == rank && op.upper_bound().len() == rank,
        "needs as many lower and upper bounds as steps"
    );
    ensure!(op.step().filter_map(constant_index).all(|step| step > 0), "has a constant step that is not positive");
    check_handover(("steps", op.step()), ("counters", arguments_of(op.region())))?;
    let (inits, results) = (op.init_vals().len(), op.results().len());
    ensure!(inits == results, "has {inits} initial values for {results} results");
    Ok(())
}

pub(super) fn verify_regions_reduce_op(op: ReduceOp<'_, '_>) -> Result<()> {
    if let Some(parent) = op.parent() {
        check_handover(("operands", op.operands()), ("results of its parent", parent.results()))?;
    }
    let (count, regions) = (op.operands().len(), op.regions().len());
    ensure!(count == regions, "has {count} operands, but {regions} regions");
    for (index, (ty, region)) in op.operands().types().zip(op.regions()).enumerate() {
        let takes_two = arguments_of(region).map(|argument| argument.ty()).eq([ty, ty]);
        ensure!(takes_two, "needs two arguments of type '{ty}' in region #{index}");
        let returns = terminator_of(region).is_some_and(|last| last.is(&ops::ReduceReturn));
        ensure!(returns, "needs region #{index} to end with 'scf.reduce.return'");
    }
    Ok(())
}

pub(super) fn verify_reduce_return_op(op: ReduceReturnOp<'_, '_>) -> Result<()> {
    let Some(reduced) = op.block().and_then(|block| block.arguments().next()) else { return Ok(()) };
    let (given, wanted) = (op.result().ty(), reduced.ty());
    ensure!(given == wanted, "returns '{given}' from a reduction of '{wanted}'");
    Ok(())
}
