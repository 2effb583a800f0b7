//! Casts from and to floats.

use attrium::ir::fold::{Folded, Folder, Lane, Unary};
use attrium::ir::matchers::{Match, any, op_of};
use attrium::ir::{Op, OpDefinition, Value};
use attrium::num::{Float, FloatFormat, Int};

use crate::FastMath;
use crate::rules::skip_widening;
use crate::shapes::cast::{AnyWidth, Narrower, Wider, cast};
use crate::shapes::modifiers::{MaybeFast, Plain, Rounding, fastmath_flags};
use crate::shapes::types::{Floats, SizedInts};

/// `arith.extf`: a wider float.
pub static EXTF: OpDefinition = cast::<1, Floats, Floats, Wider, MaybeFast>("arith.extf").fold(Folder::unary(extf));

fn extf<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    let contracts = |op: Op<'_, 'c>| fastmath_flags(op).contains(FastMath::Contract);
    match op.operand.bind(op_of(&TRUNCF)) {
        Some(inner) if inner.operand(0).ty() == op.ty() && contracts(inner) && contracts(*op) => {
            Some(inner.operand(0).into())
        }
        _ => convert_exact(op),
    }
}

/// `arith.truncf`: a narrower float.
pub static TRUNCF: OpDefinition =
    cast::<1, Floats, Floats, Narrower, Rounding>("arith.truncf").fold(Folder::unary(truncf));

fn truncf<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    match op.operand.bind(op_of(&EXTF).with((any(),))) {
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

/// `arith.scaling_extf`: a wider float, times a scale.
pub static SCALING_EXTF: OpDefinition = cast::<2, Floats, Floats, Wider, MaybeFast>("arith.scaling_extf");

/// `arith.scaling_truncf`: a narrower float, divided by a scale.
pub static SCALING_TRUNCF: OpDefinition = cast::<2, Floats, Floats, Narrower, Rounding>("arith.scaling_truncf");

/// `arith.sitofp`: the float nearest to a signed integer.
pub static SITOFP: OpDefinition = cast::<1, SizedInts, Floats, AnyWidth, Plain>("arith.sitofp")
    .fold(Folder::unary(|op| op.cast(|a: &Int, format| Some(Float::from_signed(format, a)))));

/// `arith.uitofp`: the float nearest to an unsigned integer.
pub static UITOFP: OpDefinition = cast::<1, SizedInts, Floats, AnyWidth, Plain>("arith.uitofp")
    .fold(Folder::unary(|op| op.cast(|a: &Int, format| Some(Float::from_unsigned(format, a)))));

/// `arith.fptosi`: a float as a signed integer, rounded toward zero.
pub static FPTOSI: OpDefinition = cast::<1, Floats, SizedInts, AnyWidth, Plain>("arith.fptosi")
    .fold(Folder::unary(|op| op.cast(|a: &Float, width| a.to_signed(width))));

/// `arith.fptoui`: a float as an unsigned integer, rounded toward zero.
pub static FPTOUI: OpDefinition = cast::<1, Floats, SizedInts, AnyWidth, Plain>("arith.fptoui")
    .fold(Folder::unary(|op| op.cast(|a: &Float, width| a.to_unsigned(width))));
