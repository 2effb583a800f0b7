//! `affine.for`, `affine.if` and the `affine.yield` that ends their regions.

use attrium::builtin::IntegerSetAttr;
use attrium::ir::{OpParser, OpPrinter, Symbols, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::inputs::{check_input_count, input_count, parse_inputs, print_inputs};
use super::roles::Roles;
use super::{AffineForOp, AffineIfOp, AffineYieldOp, ops};
use crate::hooks::control_flow::{
    Carried, arguments_of, check_carried, check_handover, check_has_else, parse_then_and_else, print_body,
    print_carried, print_then_and_else,
};

fn bounds<'m, 'c>(op: AffineForOp<'m, 'c>) -> [(AffineMapAttr<'c>, ValueRange<'m, 'c>); 2] {
    [(op.lower_bound_map(), op.lower_bound_operands()), (op.upper_bound_map(), op.upper_bound_operands())]
}

pub(super) fn parse_for_op(p: &mut OpParser<'_>) -> Result<()> {
    let (ctx, counter) = (p.context(), p.untyped_argument()?);
    p.expect("=")?;
    let lower = parse_bound(p, "max")?;
    p.expect("to")?;
    let upper = parse_bound(p, "min")?;
    let step: i64 = if p.eat("step") { p.value()? } else { 1 };
    ensure!(step >= 0, "cannot have a negative step");
    p.set_attr("lowerBoundMap", lower);
    p.set_attr("upperBoundMap", upper);
    p.set_attr("step", ctx.index_attr(step));
    let carried = Carried::parse(p, "iter_args")?;
    p.set_operand_segments([input_count(lower), input_count(upper), carried.inits.len()]);
    carried.parse_body(p, vec![counter.with_type(ctx.index_type())])?;
    p.attr_dict()
}

/// Parses a number, a symbol, or a map with its operands. `keyword` says which of several results counts.
fn parse_bound<'c>(p: &mut OpParser<'c>, keyword: &str) -> Result<AffineMapAttr<'c>> {
    let (ctx, has_keyword) = (p.context(), p.eat(keyword));
    if p.peek("%") {
        let symbol = p.operand()?;
        p.add_operand(symbol, ctx.index_type())?;
        return Ok(AffineMapAttr::get(ctx, 0, 1, &[AffineExpr::symbol(ctx, 0)]));
    }
    if let Some(number) = p.optional()? {
        return Ok(AffineMapAttr::constant(ctx, number));
    }
    let attr = p.attr()?;
    if let Some(number) = attr.dyn_cast().and_then(IntegerAttr::to_i64) {
        return Ok(AffineMapAttr::constant(ctx, number));
    }
    let map: AffineMapAttr<'c> = attr.cast()?;
    ensure!(has_keyword || map.results().len() <= 1, "needs `{keyword}` before a bound with several results");
    parse_inputs(p, map.num_dims(), map.num_symbols()).map(|()| map)
}

pub(super) fn print_for_op<'m, 'c>(op: AffineForOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let [lower, upper] = bounds(op);
    p.text(" ").list(arguments_of(op.region()).take(1), OpPrinter::untyped_argument);
    print_bound(p.text(" = "), "max ", lower);
    print_bound(p.text(" to "), "min ", upper);
    if op.step() != 1 {
        p.text(" step ").value(&op.step());
    }
    print_carried(p, "iter_args", op.region(), op.inits());
    print_body(*op, p, op.region());
    p.attr_dict(*op, &["lowerBoundMap", "upperBoundMap", "step"]);
}

fn print_bound<'m, 'c>(
    p: &mut OpPrinter<'m, 'c>,
    keyword: &str,
    (map, operands): (AffineMapAttr<'c>, ValueRange<'m, 'c>),
) {
    match (map.results(), map.num_dims(), map.num_symbols()) {
        (&[only], 0, 0) if only.as_constant().is_some() => _ = p.list(only.as_constant(), |p, number| p.value(&number)),
        (&[only], 0, 1) if only.as_symbol().is_some() => _ = p.operands(operands),
        ([_], num_dims, _) => print_inputs(p.attr(map), num_dims, operands),
        (_, num_dims, _) => print_inputs(p.text(keyword).attr(map), num_dims, operands),
    }
}

/// MLIR's verifier lets through what its parser refuses.
pub(super) fn fits_for_op(op: AffineForOp<'_, '_>) -> bool {
    op.step() >= 0 && bounds(op).iter().all(|(map, operands)| input_count(*map) == operands.len())
}

pub(super) fn verify_regions_for_op(op: AffineForOp<'_, '_>) -> Result<()> {
    let has_counter = arguments_of(op.region()).next().is_some_and(|counter| counter.ty().isa::<IndexType<'_>>());
    ensure!(has_counter, "needs a first argument of type 'index' as its counter");
    ensure!(bounds(op).iter().all(|(map, _)| !map.results().is_empty()), "has a bound with no results");
    check_carried(*op, op.inits(), op.region(), 1)
}

pub(super) fn verify_symbols_for_op<'m, 'c>(op: AffineForOp<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    let roles = symbols.memo::<Roles>();
    bounds(op).into_iter().try_for_each(|(map, operands)| roles.check(*op, map.num_dims(), operands))
}

pub(super) fn parse_if_op<'c>(p: &mut OpParser<'c>) -> Result<()> {
    let set: IntegerSetAttr<'c> = p.attr()?.cast()?;
    p.set_attr("condition", set);
    parse_inputs(p, set.num_dims(), set.num_symbols())?;
    parse_then_and_else(p)
}

pub(super) fn print_if_op<'m, 'c>(op: AffineIfOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_inputs(p.text(" ").attr(op.condition()), op.condition().num_dims(), op.operand_range());
    print_then_and_else(*op, p.arrow_types(op.results()));
    p.attr_dict(*op, &["condition"]);
}

pub(super) fn verify_if_op(op: AffineIfOp<'_, '_>) -> Result<()> {
    let set = op.condition();
    check_input_count(set.num_dims().saturating_add(set.num_symbols()), op.operand_range())?;
    check_has_else(*op, op.else_region())
}

pub(super) fn verify_symbols_if_op<'m, 'c>(op: AffineIfOp<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    symbols.memo::<Roles>().check(*op, op.condition().num_dims(), op.operand_range())
}

pub(super) fn verify_yield_op(op: AffineYieldOp<'_, '_>) -> Result<()> {
    let parents = [&ops::AffineFor, &ops::AffineIf, &ops::AffineParallel];
    let Some(parent) = op.parent().filter(|parent| parents.iter().any(|kind| parent.is(kind))) else {
        bail!("can only end a region of 'affine.for', 'affine.if' or 'affine.parallel'")
    };
    check_handover(("operands", op.operands()), ("results of its parent", parent.results()))
}
