//! The operations that run one of their regions once, and the `scf.yield` that ends those.

use attrium::ir::{Op, OpParser, OpPrinter, Region, RegionId};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{ExecuteRegionOp, IfOp, IndexSwitchOp, YieldOp, ops};
use crate::hooks::control_flow::{
    arguments_of, check_handover, check_has_else, parse_then_and_else, print_then_and_else, terminator_of,
};

pub(super) fn parse_if_op(p: &mut OpParser<'_>) -> Result<()> {
    let (condition, ty) = (p.operand()?, p.context().i1_type());
    p.add_operand(condition, ty)?;
    parse_then_and_else(p)
}

pub(super) fn print_if_op<'m, 'c>(op: IfOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operand(op.condition());
    if !op.results().is_empty() {
        p.text(" -> (").types_of(op.results()).text(")");
    }
    print_then_and_else(*op, p);
    p.attr_dict(*op, &[]);
}

pub(super) fn infer_if_op<'c>(op: IfOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    match terminator_of(op.then_region()).filter(|last| last.is(&ops::Yield)) {
        Some(end) => Ok(end.operand_range().types().collect()),
        None => bail!("needs a first region that ends with 'scf.yield'"),
    }
}

pub(super) fn verify_if_op(op: IfOp<'_, '_>) -> Result<()> {
    check_has_else(*op, op.else_region())
}

pub(super) fn parse_switch_cases(p: &mut OpParser<'_>) -> Result<(Vec<i64>, Vec<RegionId>)> {
    let (mut values, mut regions) = (Vec::new(), Vec::new());
    while p.eat("case") {
        values.push(p.value()?);
        regions.push(p.detached_region(&[])?);
    }
    Ok((values, regions))
}

pub(super) fn print_switch_cases<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    values: &[i64],
    regions: Vec<Region<'m, 'c>>,
) {
    for (value, region) in values.iter().zip(regions) {
        p.newline().text("case ").value(value).text(" ").region(region);
    }
}

pub(super) fn verify_index_switch_op(op: IndexSwitchOp<'_, '_>) -> Result<()> {
    let (count, regions) = (op.cases().len(), op.regions().len() - 1);
    ensure!(count == regions, "has {count} case values for {regions} case regions");
    let mut sorted = op.cases().to_vec();
    sorted.sort_unstable();
    match sorted.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => bail!("has two cases for {}", pair[0]),
        None => Ok(()),
    }
}

pub(super) fn parse_execute_region_op(p: &mut OpParser<'_>) -> Result<()> {
    let (types, unit) = (p.arrow_types()?, UnitAttr::get(p.context()));
    p.add_results(&types);
    if p.eat("no_inline") {
        p.set_attr("no_inline", unit);
    }
    p.region(&[])?;
    p.attr_dict()
}

pub(super) fn print_execute_region_op<'m, 'c>(op: ExecuteRegionOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.arrow_types(op.result_range()).text(if op.no_inline() { " no_inline " } else { " " });
    p.region(op.region()).attr_dict(*op, &["no_inline"]);
}

pub(super) fn verify_execute_region_op(op: ExecuteRegionOp<'_, '_>) -> Result<()> {
    ensure!(op.region().entry().is_some(), "needs a block in its region");
    ensure!(arguments_of(op.region()).next().is_none(), "cannot have arguments in its region");
    Ok(())
}

pub(super) fn verify_yield_op(op: YieldOp<'_, '_>) -> Result<()> {
    // `scf.while` yields to its first region, and checks that itself.
    let Some(parent) = op.parent().filter(|parent| !parent.is(&ops::While)) else { return Ok(()) };
    check_handover(("operands", op.results()), ("results of its parent", parent.results()))
}
