//! Operations across the invocations of a group.

use attrium::ir::{Op, Trait, Value};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::constant::constant_integer;
use super::module::{enclosing_module, outwards};
use super::types::lane_count;
use super::{
    GroupBroadcastOp, GroupNonUniformBroadcastOp, GroupNonUniformRotateKhrOp, GroupOperation, GroupOperationAttr,
    Scope, ScopeAttr, TargetEnvAttr, Version, ops,
};

pub(super) fn verify_scope(op: Op<'_, '_>) -> Result<()> {
    let scope = op.attr_of::<ScopeAttr<'_>>("execution_scope");
    ensure!(
        scope.is_some_and(|scope| matches!(*scope, Scope::Workgroup | Scope::Subgroup)),
        "needs the scope 'Workgroup' or 'Subgroup'"
    );
    Ok(())
}

pub(super) fn verify_shuffle(op: Op<'_, '_>) -> Result<()> {
    verify_scope(op)?;
    ensure!(
        !op.operand(1).ty().dyn_cast().is_some_and(IntegerType::is_signed),
        "cannot pick an invocation by a signed integer"
    );
    Ok(())
}

pub(super) fn verify_reduction(op: Op<'_, '_>) -> Result<()> {
    verify_scope(op)?;
    let is_clustered = op
        .attr_of::<GroupOperationAttr<'_>>("group_operation")
        .is_some_and(|it| *it == GroupOperation::ClusteredReduce);
    let size = op.operand_range().get(1);
    ensure!(size.is_some() || !is_clustered, "needs a cluster size for 'ClusteredReduce'");
    size.map_or(Ok(()), verify_cluster_size)
}

pub(super) fn verify_group_non_uniform_rotate_khr_op(op: GroupNonUniformRotateKhrOp<'_, '_>) -> Result<()> {
    verify_scope(*op)?;
    op.cluster_size().map_or(Ok(()), verify_cluster_size)
}

fn verify_cluster_size(size: Value<'_, '_>) -> Result<()> {
    let Some(size) = constant_integer(size) else { bail!("needs a 'spirv.Constant' for its cluster size") };
    ensure!((size as u32).is_power_of_two(), "has the cluster size {size}, which is no power of two");
    Ok(())
}

pub(super) fn verify_group_broadcast_op(op: GroupBroadcastOp<'_, '_>) -> Result<()> {
    verify_scope(*op)?;
    ensure!(lane_count(op.localid().ty()) <= 3, "needs a local id of at most 3 components");
    Ok(())
}

pub(super) fn verify_group_non_uniform_broadcast_op(op: GroupNonUniformBroadcastOp<'_, '_>) -> Result<()> {
    verify_scope(*op)?;
    let is_constant = op.id().defining_op().is_some_and(|id| id.is(&ops::Constant) || id.is(&ops::ReferenceOf));
    ensure!(
        is_constant || target_version(*op).is_some_and(|version| version.number() >= Version::V1_5.number()),
        "needs a constant id, unless the target has SPIR-V 1.5"
    );
    Ok(())
}

/// The version in the `spirv.target_env` of the enclosing `spirv.module`, or of a module around that.
fn target_version(op: Op<'_, '_>) -> Option<Version> {
    let module = *enclosing_module(op)?;
    let mut modules = outwards(module).filter(|op| op.has(Trait::SymbolTable));
    Some(modules.find_map(|module| module.attr_of::<TargetEnvAttr<'_>>("spirv.target_env"))?.triple().version())
}
