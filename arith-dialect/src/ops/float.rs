//! Float arithmetic. Constants round to nearest, ties to even, in their own format.

use attrium::ir::fold::{Binary, Folded, Unary};
use attrium::ir::matchers::{
    Match, any, any_zero_float, nan, negative_infinity, negative_zero, one_float, op_as, op_of, positive_infinity,
    positive_zero,
};
use attrium::num::Float;
use attrium::prelude::*;

use crate::FastMath;
use crate::rules::{absorbing, idempotent, identity};
use crate::types::FLOATS;

/// The operand with its sign flipped.
#[derive(Op)]
#[op(mnemonic = "negf", traits(Pure, Elementwise, SameOperandsAndResultType), fold = negf)]
#[op(format = "$input (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
pub struct NegF<'c> {
    #[op(operand, is = FLOATS)]
    input: Ty<'c>,
    #[op(default)]
    fastmath: Flags<FastMath>,
    #[op(result, is = FLOATS)]
    result: Ty<'c>,
}

fn negf<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    match op.operand.bind(op_of(&NegF).with((any(),))) {
        Some((x,)) => Some(x.into()),
        None => op.constants(|&a: &Float| Some(-a)),
    }
}

binary! {
    /// The sum.
    #[op(mnemonic = "addf", traits(Commutative), fold = addf)]
    AddF: float
}

fn addf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, negative_zero()).or_else(|| op.constants(|&a: &Float, &b| Some(a + b)))
}

binary! {
    /// The difference.
    #[op(mnemonic = "subf", fold = subf)]
    SubF: float
}

fn subf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, positive_zero()).or_else(|| op.constants(|&a: &Float, &b| Some(a - b)))
}

binary! {
    /// The product.
    #[op(mnemonic = "mulf", traits(Commutative), fold = mulf)]
    MulF: float
}

fn mulf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    let ignores_nans_and_signs = op.bind(op_as::<MulFOp>())?.fastmath().contains(FastMath::Nnan | FastMath::Nsz);
    identity(op, one_float())
        .or_else(|| absorbing(op, any_zero_float()).filter(|_| ignores_nans_and_signs))
        .or_else(|| op.constants(|&a: &Float, &b| Some(a * b)))
}

binary! {
    /// The quotient.
    #[op(mnemonic = "divf", fold = divf)]
    DivF: float
}

fn divf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one_float()).or_else(|| op.constants(|a: &Float, &b| a.checked_div(b)))
}

binary! {
    /// The remainder, with the sign of the dividend.
    #[op(mnemonic = "remf", fold = remf)]
    RemF: float
}

fn remf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    op.constants(|a: &Float, &b| a.checked_rem(b))
}

binary! {
    /// The maximum, where a NaN wins.
    #[op(mnemonic = "maximumf", traits(Commutative), fold = maximumf)]
    MaximumF: float
}

fn maximumf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| identity(op, negative_infinity()))
        .or_else(|| op.constants(|a: &Float, &b| Some(a.maximum(b))))
}

binary! {
    /// The minimum, where a NaN wins.
    #[op(mnemonic = "minimumf", traits(Commutative), fold = minimumf)]
    MinimumF: float
}

fn minimumf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| identity(op, positive_infinity()))
        .or_else(|| op.constants(|a: &Float, &b| Some(a.minimum(b))))
}

binary! {
    /// The maximum, where a number wins.
    #[op(mnemonic = "maxnumf", traits(Commutative), fold = maxnumf)]
    MaxNumF: float
}

fn maxnumf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op).or_else(|| identity(op, nan())).or_else(|| op.constants(|a: &Float, &b| Some(a.max_num(b))))
}

binary! {
    /// The minimum, where a number wins.
    #[op(mnemonic = "minnumf", traits(Commutative), fold = minnumf)]
    MinNumF: float
}

fn minnumf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op).or_else(|| identity(op, nan())).or_else(|| op.constants(|a: &Float, &b| Some(a.min_num(b))))
}
