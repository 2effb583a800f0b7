//! Comparisons. As in MLIR, they do not pass poison on.

use std::cmp::Ordering;

use attrium::ir::Value;
use attrium::ir::fold::{Binary, Change, Folded, splat};
use attrium::ir::matchers::{Match, constant, constant_of, either, one, op_as, op_of, zero};
use attrium::num::Int;
use attrium::prelude::*;

use super::{ExtSI, ExtUI};
use crate::types::{BOOLS, FLOATS, INTEGERS, bools_like};
use crate::{FastMath, FloatPredicate, IntPredicate};

/// Whether two integers satisfy an [`IntPredicate`].
#[derive(Op)]
#[op(mnemonic = "cmpi", traits(Pure, Elementwise, SameTypeOperands), fold = cmpi)]
#[op(derive_type(result = bools_like(lhs), "result type has i1 element type and same shape as operands"))]
#[op(format = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")]
pub struct CmpI<'c> {
    #[op(stored = i64)]
    predicate: IntPredicate,
    #[op(operand, is = INTEGERS)]
    lhs: Ty<'c>,
    #[op(operand, is = INTEGERS)]
    rhs: Ty<'c>,
    #[op(result, is = BOOLS)]
    result: Ty<'c>,
}

fn cmpi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    let predicate = op.bind(op_as::<CmpIOp>())?.predicate();
    if op.lhs == op.rhs {
        return splat(op.ty(), predicate.accepts(Ordering::Equal)).map(Folded::from);
    }
    if predicate == IntPredicate::Ne && op.rhs.matches(zero()) {
        // ext(x) != 0 → x, and x != false → x
        let extension = op.lhs.bind(either(op_of(&ExtSI), op_of(&ExtUI))).filter(|_| !op.ty().isa::<TensorType<'c>>());
        let x = extension.map_or(op.lhs, |extension| extension.operand(0));
        if is_bool(x) {
            return Some(x.into());
        }
    }
    if predicate == IntPredicate::Eq && is_bool(op.lhs) && op.rhs.matches(one()) {
        return Some(op.lhs.into());
    }
    if op.lhs.matches(constant()) && !op.rhs.matches(constant()) {
        let mirrored = op.context().attr(predicate.mirrored() as i64);
        return Some(Change::new().operand(0, op.rhs).operand(1, op.lhs).attr("predicate", mirrored).into());
    }
    op.evaluate(|a: &Int, b| Some(predicate.holds(a, b)))
}

fn is_bool(value: Value<'_, '_>) -> bool {
    BOOLS.admits(value.ty())
}

/// Whether two floats satisfy a [`FloatPredicate`].
#[derive(Op)]
#[op(mnemonic = "cmpf", traits(Pure, Elementwise, SameTypeOperands), fold = cmpf)]
#[op(derive_type(result = bools_like(lhs), "result type has i1 element type and same shape as operands"))]
#[op(format = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)")]
pub struct CmpF<'c> {
    #[op(stored = i64)]
    predicate: FloatPredicate,
    #[op(operand, is = FLOATS)]
    lhs: Ty<'c>,
    #[op(operand, is = FLOATS)]
    rhs: Ty<'c>,
    #[op(default)]
    fastmath: Flags<FastMath>,
    #[op(result, is = BOOLS)]
    result: Ty<'c>,
}

fn cmpf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    let order = match [op.lhs, op.rhs].map(|operand| operand.bind(constant_of()).map(FloatAttr::value)) {
        [Some(a), Some(b)] => a.compare(b),
        // A NaN is unordered with anything.
        [Some(known), None] | [None, Some(known)] if known.is_nan() => None,
        _ => return None,
    };
    Some(BoolAttr::get(op.context(), op.bind(op_as::<CmpFOp>())?.predicate().accepts(order)).into())
}
