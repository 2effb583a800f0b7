//! The weights of a conditional branch.

use attrium::{Result, ensure};

use super::CondBranchOp;

pub(super) fn verify_cond_br_op(op: CondBranchOp<'_, '_>) -> Result<()> {
    let Some(weights @ [_, ..]) = op.branch_weights() else { return Ok(()) };
    ensure!(weights.len() == 2, "has {} branch weights for 2 successors", weights.len());
    ensure!(weights != [0, 0], "needs a branch weight that is not zero");
    Ok(())
}
