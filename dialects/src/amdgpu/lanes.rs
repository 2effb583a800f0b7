//! The checks of the operations that move values between lanes, or pack them.

use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{DppOp, DppPerm, PackedScaledTruncOp, PackedStochRoundFp8Op, PackedTrunc2xFp8Op, PermlaneSwapOp};

fn is_between(attr: Attr<'_>, least: i64, most: i64) -> bool {
    attr.dyn_cast::<IntegerAttr>().and_then(IntegerAttr::to_i64).is_some_and(|number| (least..=most).contains(&number))
}

pub(super) fn verify_dpp_op(op: DppOp<'_, '_>) -> Result<()> {
    let ty = op.src().ty();
    ensure!(ty.bit_width().is_none_or(|width| width <= 64), "cannot move '{ty}', which has more than 64 bits");
    let argument = op.perm_argument();
    let (fits, wanted) = match op.kind() {
        DppPerm::QuadPerm => {
            let lanes = argument.and_then(|lanes| lanes.dyn_cast::<ArrayAttr>());
            let fits = lanes.is_some_and(|lanes| lanes.len() == 4 && lanes.iter().all(|lane| is_between(lane, 0, 3)));
            (fits, "four lanes from 0 to 3")
        }
        DppPerm::RowShl | DppPerm::RowShr | DppPerm::RowRor => {
            (argument.is_some_and(|by| !by.isa::<IntegerAttr>() || is_between(by, 1, 15)), "a distance from 1 to 15")
        }
        _ => (argument.is_none_or(|unit| unit.isa::<UnitAttr>()), "no argument"),
    };
    ensure!(fits, "needs {wanted} for '{}'", op.kind().keyword());
    Ok(())
}

pub(super) fn verify_permlane_swap_op(op: PermlaneSwapOp<'_, '_>) -> Result<()> {
    ensure!(matches!(op.row_length(), 16 | 32), "needs rows of 16 or 32 lanes");
    Ok(())
}

/// Checks the vector that gives the elements of the result which an operation does not write.
fn verify_existing<'m, 'c>(existing: Option<Value<'m, 'c>>, result: Value<'m, 'c>) -> Result<()> {
    let ty = result.ty();
    ensure!(existing.is_none_or(|existing| existing.ty() == ty), "must pack into a value of its result's type, '{ty}'");
    Ok(())
}

pub(super) fn verify_packed_scaled_trunc_op(op: PackedScaledTruncOp<'_, '_>) -> Result<()> {
    verify_existing(op.existing(), op.res())
}

pub(super) fn verify_packed_stoch_round_fp8_op(op: PackedStochRoundFp8Op<'_, '_>) -> Result<()> {
    verify_existing(op.existing(), op.res())
}

pub(super) fn verify_packed_trunc_2xfp8_op(op: PackedTrunc2xFp8Op<'_, '_>) -> Result<()> {
    verify_existing(op.existing(), op.res())
}
