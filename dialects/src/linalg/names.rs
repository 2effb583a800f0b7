//! The names of block arguments and results.

use attrium::ir::{Op, Region, ResultNames};

use super::operands::inputs;

fn name_arguments(op: Op<'_, '_>, region: Region<'_, '_>, names: &mut ResultNames<'_>, output: &str) {
    let (inputs, count) = (inputs(op).len(), region.entry().map_or(0, |entry| entry.arguments().len()));
    for index in 0..count {
        names.argument(index).text(if index < inputs { "in" } else { output });
    }
}

pub(super) fn name_arguments_generic_op(op: Op<'_, '_>, region: Region<'_, '_>, names: &mut ResultNames<'_>) {
    name_arguments(op, region, names, "out");
}

pub(super) fn name_arguments_map_op(op: Op<'_, '_>, region: Region<'_, '_>, names: &mut ResultNames<'_>) {
    name_arguments(op, region, names, "init");
}

pub(super) use self::name_arguments_map_op as name_arguments_reduce_op;

/// Names the results of an operation, which has none if it works on memrefs.
fn name_results(op: Op<'_, '_>, names: &mut ResultNames<'_>, name: &str) {
    if op.results().len() > 0 {
        names.result(0).text(name);
    }
}

pub(super) fn name_results_map_op(op: Op<'_, '_>, names: &mut ResultNames<'_>) {
    name_results(op, names, "mapped");
}

pub(super) fn name_results_reduce_op(op: Op<'_, '_>, names: &mut ResultNames<'_>) {
    name_results(op, names, "reduced");
}

pub(super) fn name_results_transpose_op(op: Op<'_, '_>, names: &mut ResultNames<'_>) {
    name_results(op, names, "transposed");
}

pub(super) fn name_results_broadcast_op(op: Op<'_, '_>, names: &mut ResultNames<'_>) {
    name_results(op, names, "broadcasted");
}
