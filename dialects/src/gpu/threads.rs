//! A thread's place in the grid, and values that pass between the lanes of a subgroup.

use attrium::ir::{Op, ResultNames};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{BroadcastType, DimensionAttr, RotateOp, SubgroupBroadcastOp};

/// `%thread_id_x`
pub(super) fn name_results_gpu_index_op(op: Op<'_, '_>, names: &mut ResultNames<'_>) {
    let mnemonic = op.definition().and_then(|definition| definition.name().strip_prefix("gpu."));
    if let (Some(mnemonic), Some(dimension)) = (mnemonic, op.attr_of::<DimensionAttr>("dimension")) {
        names.result(0).text(mnemonic).text("_").text(dimension.value().keyword());
    }
}

pub(super) fn verify_rotate_op(op: RotateOp<'_, '_>) -> Result<()> {
    let (offset, width) = (op.offset().cast_unsigned(), op.width().cast_unsigned());
    ensure!(offset < width, "cannot rotate {width} lanes by {offset}");
    Ok(())
}

pub(super) fn verify_subgroup_broadcast_op(op: SubgroupBroadcastOp<'_, '_>) -> Result<()> {
    match op.broadcast_type() {
        BroadcastType::FirstActiveLane => ensure!(op.lane().is_none(), "takes no lane with 'first_active_lane'"),
        BroadcastType::SpecificLane => ensure!(op.lane().is_some(), "needs a lane with 'specific_lane'"),
    }
    Ok(())
}
