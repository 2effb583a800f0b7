//! The names of constants, and the check of casts.

use attrium::ir::{Op, ResultNames};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{BoolConstantOp, ConstantOp};

pub(super) fn name_results_constant_op(op: ConstantOp<'_, '_>, names: &mut ResultNames<'_>) {
    names.result(0).text("idx").value(&op.value());
}

pub(super) fn name_results_bool_constant_op(op: BoolConstantOp<'_, '_>, names: &mut ResultNames<'_>) {
    names.result(0).value(&op.value());
}

pub(super) fn verify_cast_op_interface(op: Op<'_, '_>) -> Result<()> {
    let indices = op.operands().chain(op.results()).filter(|value| value.ty().isa::<IndexType<'_>>());
    ensure!(indices.count() == 1, "must cast either from or to 'index'");
    Ok(())
}
