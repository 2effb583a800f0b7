//! `scf.for` and `scf.while`.

use attrium::ir::{OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{ConditionOp, ForOp, WhileOp, YieldOp};
use crate::hooks::control_flow::{
    Carried, arguments_of, check_carried, check_handover, print_assignments, print_body, print_carried, terminator_of,
};

pub(super) fn parse_for_op(p: &mut OpParser<'_>) -> Result<()> {
    let ctx = p.context();
    if p.eat("unsigned") {
        p.set_attr("unsignedCmp", UnitAttr::get(ctx));
    }
    let counter = p.untyped_argument()?;
    let mut operand_after = |token| p.expect(token).and_then(|()| p.operand());
    let bounds = [operand_after("=")?, operand_after("to")?, operand_after("step")?];
    let carried = Carried::parse(p, "iter_args")?;
    let ty = if p.eat(":") { p.ty()? } else { ctx.index_type() };
    p.add_operands_of(&bounds, ty)?;
    carried.parse_body(p, vec![counter.with_type(ty)])?;
    p.attr_dict()
}

pub(super) fn print_for_op<'m, 'c>(op: ForOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(if op.unsigned_cmp() { " unsigned " } else { " " }).operands(arguments_of(op.region()).take(1));
    p.text(" = ").operand(op.lower_bound()).text(" to ").operand(op.upper_bound()).text(" step ").operand(op.step());
    print_carried(p, "iter_args", op.region(), op.init_args());
    if !op.step().ty().isa::<IndexType<'_>>() {
        p.text("  : ").ty(op.step().ty());
    }
    print_body(*op, p, op.region());
    p.attr_dict(*op, &["unsignedCmp"]);
}

pub(super) fn verify_for_op(op: ForOp<'_, '_>) -> Result<()> {
    let ty = op.step().ty();
    let has_counter = arguments_of(op.region()).next().is_some_and(|counter| counter.ty() == ty);
    ensure!(has_counter, "needs a first argument of type '{ty}', like its bounds, as its counter");
    check_carried(*op, op.init_args(), op.region(), 1)
}

pub(super) fn parse_while_op<'c>(p: &mut OpParser<'c>) -> Result<()> {
    let assignments = if p.peek("(") { p.assignments()? } else { Vec::new() };
    let ty: FunctionType<'c> = p.colon_type()?.cast()?;
    let (names, inits): (Vec<_>, Vec<_>) = assignments.into_iter().unzip();
    p.add_operands(&inits, ty.inputs())?;
    p.add_results(ty.results());
    let arguments: Vec<_> = names.iter().zip(ty.inputs()).map(|(name, &ty)| name.with_type(ty)).collect();
    p.region(&arguments)?;
    p.expect("do")?;
    p.region(&[])?;
    p.attr_dict_with_keyword()
}

pub(super) fn print_while_op<'m, 'c>(op: WhileOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    if !op.inits().is_empty() {
        print_assignments(p.text(" "), arguments_of(op.before()), op.inits());
    }
    p.text(" : ").functional_type(*op).text(" ").region_after_arguments(op.before());
    p.text(" do ").region(op.after()).attr_dict_with_keyword(*op, &[]);
}

pub(super) fn verify_while_op(op: WhileOp<'_, '_>) -> Result<()> {
    let before = || ("arguments of the first region", arguments_of(op.before()));
    check_handover(("initial values", op.inits()), before())?;
    let Some(condition) = terminator_of(op.before()).and_then(|last| last.dyn_cast::<ConditionOp<'_, '_>>()) else {
        bail!("needs a first region that ends with 'scf.condition'")
    };
    let Some(end) = terminator_of(op.after()).and_then(|last| last.dyn_cast::<YieldOp<'_, '_>>()) else {
        bail!("needs a second region that ends with 'scf.yield'")
    };
    let forwarded = ("values that the condition forwards", condition.args());
    check_handover(forwarded, ("results", op.results()))?;
    check_handover(forwarded, ("arguments of the second region", arguments_of(op.after())))?;
    check_handover(("yielded values", end.results()), before())
}
