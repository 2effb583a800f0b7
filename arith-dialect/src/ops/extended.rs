//! Sums and products that also give what does not fit the first result.

use attrium::ir::fold::{Binary, Folded, Lane, zip_lanes};
use attrium::ir::matchers::{Match, one, zero};
use attrium::num::Int;
use attrium::prelude::*;

use crate::rules::filled;
use crate::types::{BOOLS, INTEGERS, bools_like};

/// The sum, and its carry.
#[derive(Op)]
#[op(mnemonic = "addui_extended", traits(Pure, Commutative, Elementwise), same_type(lhs, rhs, sum), fold = addui_extended)]
#[op(derive_type(overflow = bools_like(sum), unchecked))]
#[op(format = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)")]
pub struct AddUIExtended<'c> {
    #[op(operand, is = INTEGERS)]
    lhs: Ty<'c>,
    #[op(operand, is = INTEGERS)]
    rhs: Ty<'c>,
    #[op(result, is = INTEGERS, named = "sum")]
    sum: Ty<'c>,
    #[op(result, is = BOOLS, named = "overflow")]
    overflow: Ty<'c>,
}

fn addui_extended<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(zero()) {
        return Some((op.lhs, filled(op.result(1), Int::zero)?).into());
    }
    constants(op, Int::wrapping_add, |a, b| a.overflowing_unsigned_add(b).1)
}

product! {
    /// The low and the high half of the signed product.
    #[op(mnemonic = "mulsi_extended", fold = mulsi_extended)]
    MulSIExtended
}

fn mulsi_extended<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(zero()) {
        return Some((op.rhs, op.rhs).into());
    }
    constants(op, Int::wrapping_mul, Int::signed_mul_high)
}

product! {
    /// The low and the high half of the unsigned product.
    #[op(mnemonic = "mului_extended", fold = mului_extended)]
    MulUIExtended
}

fn mului_extended<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(zero()) {
        return Some((op.rhs, op.rhs).into());
    }
    if op.rhs.matches(one()) {
        return Some((op.lhs, filled(op.result(1), Int::zero)?).into());
    }
    constants(op, Int::wrapping_mul, Int::unsigned_mul_high)
}

/// Passes poison on, and otherwise evaluates both results.
fn constants<'c, U: Lane>(
    op: Binary<'_, 'c>,
    first: fn(&Int, &Int) -> Int,
    second: fn(&Int, &Int) -> U,
) -> Option<Folded<'c>> {
    op.poison().or_else(|| {
        let (lhs, rhs) = (op.lhs.constant()?, op.rhs.constant()?);
        let first = zip_lanes(lhs, rhs, op.result(0).ty(), |a, b| Some(first(a, b)))?;
        let second = zip_lanes(lhs, rhs, op.result(1).ty(), |a, b| Some(second(a, b)))?;
        Some((first, second).into())
    })
}
