//! The checks of the operations on one thread's registers, and of those by which threads work together.

use attrium::ir::Op;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{
    BarrierOp, CpAsyncOp, LoadCacheModifierKind, MatchSyncKind, MatchSyncOp, PermuteMode, PermuteOp, ReduxKind,
    ReduxOp, SetMaxRegisterOp, ShflOp, VoteSyncKind, VoteSyncOp,
};
use crate::llvm::{ConstantRangeAttr, LlvmStructType};

pub(super) fn verify_nvvm_pure_special_rangeable_register_op(op: Op<'_, '_>) -> Result<()> {
    let Some(range) = op.attr_of::<ConstantRangeAttr>("range") else { return Ok(()) };
    // Equal bounds stand for the empty range or the full one.
    let is_valid = range.lower() != range.upper() || range.lower().is_zero() || range.lower().is_all_ones();
    ensure!(is_valid, "can have a range with equal bounds only if they are 0 or -1");
    Ok(())
}

/// Checks that a result is a value, or a struct of the value and a flag.
fn verify_result<'c>(result: Ty<'c>, value: Ty<'c>, has_flag: bool) -> Result<()> {
    if has_flag {
        let fields = [value, value.context().i1_type()];
        let fits = result.dyn_cast::<LlvmStructType>().is_some_and(|pair| pair.elements() == fields);
        ensure!(fits, "must give a struct of '{value}' and 'i1'");
    } else {
        ensure!(result == value, "must give '{value}'");
    }
    Ok(())
}

pub(super) fn verify_shfl_sync_op(op: ShflOp<'_, '_>) -> Result<()> {
    verify_result(op.res().ty(), op.val().ty(), op.return_value_and_is_valid())
}

pub(super) fn verify_match_sync_op(op: MatchSyncOp<'_, '_>) -> Result<()> {
    verify_result(op.res().ty(), op.context().i32_type(), op.kind() == MatchSyncKind::All)
}

pub(super) fn verify_vote_sync_op(op: VoteSyncOp<'_, '_>) -> Result<()> {
    let ctx = op.context();
    verify_result(op.res().ty(), if op.kind() == VoteSyncKind::Ballot { ctx.i32_type() } else { ctx.i1_type() }, false)
}

pub(super) fn verify_redux_sync_op(op: ReduxOp<'_, '_>) -> Result<()> {
    let (kind, ty) = (op.kind(), op.val().ty());
    let is_float = ty.isa::<FloatType>();
    ensure!(
        is_float == matches!(kind, ReduxKind::Fmin | ReduxKind::Fmax),
        "cannot apply '{}' to '{ty}'",
        kind.keyword()
    );
    ensure!(is_float || !(op.abs() || op.nan()), "can have 'abs' and 'nan' only for floats");
    Ok(())
}

pub(super) fn verify_barrier_op(op: BarrierOp<'_, '_>) -> Result<()> {
    let has_id = op.barrier_id().is_some();
    ensure!(has_id || op.number_of_threads().is_none(), "needs an id to have a number of threads");
    let reduces = op.reduction_op().is_some();
    ensure!(reduces == op.reduction_predicate().is_some(), "needs both a reduction and a predicate, or neither");
    ensure!(!(reduces && has_id), "cannot have both an id and a reduction");
    Ok(())
}

pub(super) fn verify_cp_async_shared_global_op(op: CpAsyncOp<'_, '_>) -> Result<()> {
    let (size, cache) = (op.size(), op.modifier());
    let exists = matches!((cache, size), (LoadCacheModifierKind::Ca, 4 | 8 | 16) | (LoadCacheModifierKind::Cg, 16));
    ensure!(exists, "cannot copy {size} bytes with the cache modifier '{}'", cache.keyword());
    Ok(())
}

pub(super) fn verify_setmaxregister_op(op: SetMaxRegisterOp<'_, '_>) -> Result<()> {
    let count = op.reg_count();
    ensure!((24..=256).contains(&count) && count % 8 == 0, "needs a multiple of 8 from 24 to 256, but has {count}");
    Ok(())
}

pub(super) fn verify_prmt_op(op: PermuteOp<'_, '_>) -> Result<()> {
    let mode = op.mode();
    let sources = if matches!(mode, PermuteMode::Default | PermuteMode::F4e | PermuteMode::B4e) { 2 } else { 1 };
    ensure!(op.hi().is_some() == (sources == 2), "needs {sources} sources in the mode '{}'", mode.keyword());
    Ok(())
}
