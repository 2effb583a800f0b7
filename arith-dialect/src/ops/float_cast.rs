//! Casts from and to floats.

use attrium::ir::Value;
use attrium::ir::fold::{Folded, Lane, Unary};
use attrium::ir::matchers::{Match, any, op_as, op_of};
use attrium::num::{Float, FloatFormat, Int};
use attrium::prelude::*;

use crate::rules::skip_widening;
use crate::types::{FLOATS, SIZED_INTEGERS, converts, narrows, widens};
use crate::{FastMath, RoundingMode};

/// A wider float.
#[derive(Op)]
#[op(mnemonic = "extf", traits(Pure, Elementwise, SameOperandsAndResultShape), verify = widens, fold = extf)]
#[op(format = "$input (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($output)")]
pub struct ExtF<'c> {
    #[op(operand, is = FLOATS)]
    input: Ty<'c>,
    fastmath: Option<Flags<FastMath>>,
    #[op(result, is = FLOATS)]
    output: Ty<'c>,
}

fn extf<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    let contracts = |flags: Option<Flags<FastMath>>| flags.is_some_and(|flags| flags.contains(FastMath::Contract));
    let outer = op.bind(op_as::<ExtFOp>())?;
    match op.operand.bind(op_as::<TruncFOp>()) {
        Some(inner) if inner.input().ty() == op.ty() && contracts(inner.fastmath()) && contracts(outer.fastmath()) => {
            Some(inner.input().into())
        }
        _ => convert_exact(op),
    }
}

/// A narrower float.
#[derive(Op)]
#[op(mnemonic = "truncf", traits(Pure, Elementwise, SameOperandsAndResultShape), verify = narrows, fold = truncf)]
#[op(format = "$input ($rounding_mode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($output)")]
pub struct TruncF<'c> {
    #[op(operand, is = FLOATS)]
    input: Ty<'c>,
    #[op(rename = "roundingmode", stored = i32)]
    rounding_mode: Option<RoundingMode>,
    fastmath: Option<Flags<FastMath>>,
    #[op(result, is = FLOATS)]
    output: Ty<'c>,
}

fn truncf<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    match op.operand.bind(op_of(&ExtF).with((any(),))) {
        Some((x,)) if format(op.operand)?.holds_all_of(format(x)?) => skip_widening(op, x),
        _ => convert_exact(op),
    }
}

fn format(value: Value<'_, '_>) -> Option<FloatFormat> {
    Float::format_of(value.ty().element_or_self())
}

/// Only what needs no rounding folds, so the rounding mode does not matter.
fn convert_exact<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    op.cast(|a: &Float, format| a.convert_exact(format))
}

/// A wider float, times a scale.
#[derive(Op)]
#[op(mnemonic = "scaling_extf", traits(Pure, Elementwise), verify = widens)]
#[op(
    format = "$input `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `,` type($scale) `to` type($output)"
)]
pub struct ScalingExtF<'c> {
    #[op(operand, is = FLOATS)]
    input: Ty<'c>,
    #[op(operand, is = FLOATS)]
    scale: Ty<'c>,
    fastmath: Option<Flags<FastMath>>,
    #[op(result, is = FLOATS)]
    output: Ty<'c>,
}

/// A narrower float, divided by a scale.
#[derive(Op)]
#[op(mnemonic = "scaling_truncf", traits(Pure, Elementwise), verify = narrows)]
#[op(
    format = "$input `,` $scale ($rounding_mode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `,` type($scale) `to` type($output)"
)]
pub struct ScalingTruncF<'c> {
    #[op(operand, is = FLOATS)]
    input: Ty<'c>,
    #[op(operand, is = FLOATS)]
    scale: Ty<'c>,
    #[op(rename = "roundingmode", stored = i32)]
    rounding_mode: Option<RoundingMode>,
    fastmath: Option<Flags<FastMath>>,
    #[op(result, is = FLOATS)]
    output: Ty<'c>,
}

cast! {
    /// The float nearest to a signed integer.
    #[op(mnemonic = "sitofp", verify = converts, fold = sitofp)]
    SIToFP: SIZED_INTEGERS => FLOATS
}

fn sitofp<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    op.cast(|a: &Int, format| Some(Float::from_signed(format, a)))
}

cast! {
    /// The float nearest to an unsigned integer.
    #[op(mnemonic = "uitofp", verify = converts, fold = uitofp)]
    UIToFP: SIZED_INTEGERS => FLOATS
}

fn uitofp<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    op.cast(|a: &Int, format| Some(Float::from_unsigned(format, a)))
}

cast! {
    /// A float as a signed integer, rounded toward zero.
    #[op(mnemonic = "fptosi", verify = converts, fold = fptosi)]
    FPToSI: FLOATS => SIZED_INTEGERS
}

fn fptosi<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    op.cast(|a: &Float, width| a.to_signed(width))
}

cast! {
    /// A float as an unsigned integer, rounded toward zero.
    #[op(mnemonic = "fptoui", verify = converts, fold = fptoui)]
    FPToUI: FLOATS => SIZED_INTEGERS
}

fn fptoui<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    op.cast(|a: &Float, width| a.to_unsigned(width))
}
