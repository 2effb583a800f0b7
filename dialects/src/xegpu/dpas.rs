//! The matrix multiply-add.

use attrium::{Result, bail, ensure};

use super::DpasOp;
use super::tensor_desc::PACKED_BITS;
use crate::hooks::shape_of;

pub(super) fn verify_dpas_op(op: DpasOp<'_, '_>) -> Result<()> {
    let ty = op.result().ty();
    ensure!(op.acc().is_none_or(|acc| acc.ty() == ty), "needs an accumulator of its result's type, '{ty}'");
    let (a, b, c) = (shape_of(op.lhs()), shape_of(op.rhs()), shape_of(op.result()));
    let is_product = match (a, b, c) {
        // One lane's share of each matrix.
        ([_], &[count], [_]) => {
            let width = op.rhs().ty().element_or_self().bit_width();
            let per_unit = width.and_then(|width| PACKED_BITS.checked_div(width)).unwrap_or(1).max(1);
            ensure!(count % i64::from(per_unit) == 0, "needs a right factor of a multiple of {PACKED_BITS} bits");
            true
        }
        (&[m, k], &[rows, n], [_, _]) => k == rows && c == [m, n],
        (&[m, k], &[rows, n, packed], [_, _]) => Some(k) == rows.checked_mul(packed) && c == [m, n],
        _ => bail!("needs three flat vectors, or three matrices of which the right factor may be packed"),
    };
    ensure!(is_product, "cannot multiply {a:?} by {b:?} into {c:?}");
    Ok(())
}
