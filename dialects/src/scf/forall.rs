//! `scf.forall` and its terminator.

use attrium::builtin::OpaqueAttr;
use attrium::ir::{Block, Op, OpParser, OpPrinter, Operand, Region, RegionForm, Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{ForallOp, InParallelOp};
use crate::hooks::control_flow::{Carried, arguments_of, check_carried, parse_counters, print_carried, terminator_of};
use crate::hooks::{DYNAMIC, constant_index, parse_index_list_in, print_index_list_in, verify_index_list};

const ROUND: [&str; 2] = ["(", ")"];
const LISTS: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];

/// The lower bounds, the upper bounds and the steps.
fn lists<'m, 'c>(op: ForallOp<'m, 'c>) -> [(ValueRange<'m, 'c>, &'c [i64]); 3] {
    [
        (op.dynamic_lower_bound(), op.static_lower_bound()),
        (op.dynamic_upper_bound(), op.static_upper_bound()),
        (op.dynamic_step(), op.static_step()),
    ]
}

pub(super) fn parse_forall_op(p: &mut OpParser<'_>) -> Result<()> {
    let (ctx, counters) = (p.context(), parse_counters(p)?);
    let all = |number| (Vec::<Operand>::new(), vec![number; counters.len()]);
    let lists = if p.eat("in") {
        [all(0), parse_index_list_in(p, ROUND)?, all(1)]
    } else {
        let mut list_after = |token| p.expect(token).and_then(|()| parse_index_list_in(p, ROUND));
        [list_after("=")?, list_after("to")?, list_after("step")?]
    };
    for (name, (values, entries)) in LISTS.into_iter().zip(&lists) {
        p.add_operands_of(values, ctx.index_type())?;
        p.set_attr(name, DenseI64ArrayAttr::get(ctx, entries));
    }
    let outputs = Carried::parse(p, "shared_outs")?;
    p.set_operand_segments(lists.iter().map(|(values, _)| values.len()).chain([outputs.inits.len()]));
    outputs.parse_body(p, counters)?;
    p.attr_dict()
}

pub(super) fn print_forall_op<'m, 'c>(op: ForallOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let [lower, upper, step] = lists(op);
    p.text(" (").operands(arguments_of(op.region()).take(lower.1.len())).text(")");
    let shown: &[_] = if is_all(lower, 0) && is_all(step, 1) {
        &[(" in ", upper)]
    } else {
        &[(" = ", lower), (" to ", upper), (" step ", step)]
    };
    for &(keyword, (values, entries)) in shown {
        print_index_list_in(p.text(keyword), ROUND, values, entries);
    }
    print_carried(p, "shared_outs", op.region(), op.outputs());
    let has_updates = terminator_of(op.region()).is_some_and(|last| updates(last).next().is_some());
    let form = RegionForm::WITHOUT_ARGUMENTS.terminator_if(has_updates || !op.results().is_empty());
    p.text(" ").region_in(op.region(), form).attr_dict(*op, &LISTS);
}

/// Whether each entry of a list is this number, or a constant of it.
fn is_all((mut values, entries): (ValueRange<'_, '_>, &[i64]), number: i64) -> bool {
    entries.iter().all(|&entry| entry == number || entry == DYNAMIC)
        && values.all(|value| constant_index(value) == Some(number))
}

pub(super) fn verify_forall_op(op: ForallOp<'_, '_>) -> Result<()> {
    let rank = op.static_lower_bound().len();
    for (what, (values, entries)) in ["lower bounds", "upper bounds", "steps"].into_iter().zip(lists(op)) {
        ensure!(entries.len() == rank, "has {} {what} for {rank} dimensions", entries.len());
        verify_index_list(what, values, entries)?;
    }
    let counters = arguments_of(op.region()).take(rank).filter(|counter| counter.ty().isa::<IndexType<'_>>());
    ensure!(counters.count() == rank, "needs {rank} counters of type 'index'");
    check_carried(*op, op.outputs(), op.region(), rank)?;
    if let Some(mapping) = op.mapping().filter(|mapping| !mapping.is_empty()) {
        let masks = mapping.iter().filter(|&attr| is_device_masking_attr_interface(attr)).count();
        let mapped = mapping.len() - masks;
        ensure!(masks <= 1, "has more than one mask in its mapping");
        // An attribute that is carried as text may be a mask too.
        let may_be_mask = masks == 0 && mapping.iter().any(Handle::isa::<OpaqueAttr<'_>>);
        ensure!(mapped == rank || (may_be_mask && mapped == rank + 1), "maps {mapped} of {rank} dimensions");
    }
    Ok(())
}

/// Any dialect may name the processors of its devices.
pub(super) fn is_device_mapping_attr_interface(attr: Attr<'_>) -> bool {
    attr.isa::<OpaqueAttr<'_>>() || attr.kind().dialect().name() != "builtin"
}

pub(super) fn is_device_masking_attr_interface(attr: Attr<'_>) -> bool {
    (attr.kind().dialect().name(), attr.kind().mnemonic()) == ("gpu", "mask")
}

pub(super) fn parse_forall_in_parallel_op(p: &mut OpParser<'_>) -> Result<()> {
    p.region_with_block(&[])?;
    p.attr_dict()
}

pub(super) fn print_forall_in_parallel_op<'m, 'c>(op: InParallelOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").region(op.region()).attr_dict(*op, &[]);
}

fn updates<'m, 'c>(in_parallel: Op<'m, 'c>) -> impl Iterator<Item = Op<'m, 'c>> {
    in_parallel.regions().flat_map(Region::blocks).flat_map(Block::ops)
}

pub(super) fn verify_forall_in_parallel_op(op: InParallelOp<'_, '_>) -> Result<()> {
    for update in updates(*op).filter(|update| update.definition().is_some()) {
        let name = update.name();
        ensure!(name == "tensor.parallel_insert_slice", "can only hold updates of shared outputs, not '{name}'");
        // The other arguments are counters, which the update refuses as it takes a tensor.
        let is_output = |target: Value<'_, '_>| {
            target.defining_op().is_none() && target.block().map(Block::id) == op.block().map(Block::id)
        };
        ensure!(update.operands().nth(1).is_none_or(is_output), "can only insert into a shared output of its loop");
    }
    Ok(())
}
