//! Casts between integers, and of bits.

use attrium::ir::fold::{Change, Folded, Unary};
use attrium::ir::matchers::{Match, any, constant_of, either, op_as, op_of};
use attrium::num::{Float, Int};
use attrium::prelude::*;

use crate::rules::skip_widening;
use crate::types::{BITS, INDICES, SIZED_INTEGERS, has_one_index, keeps_width, narrows, widens};
use crate::{Overflow, OverflowAttr};

cast! {
    /// A wider integer with the same signed value.
    #[op(mnemonic = "extsi", verify = widens, fold = extsi)]
    ExtSI: SIZED_INTEGERS => SIZED_INTEGERS
}

fn extsi<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    merge_extensions(op).or_else(|| signed_resize(op))
}

cast! {
    /// A wider integer with the same unsigned value.
    #[op(mnemonic = "extui", verify = widens, fold = extui)]
    ExtUI: SIZED_INTEGERS => SIZED_INTEGERS
}

fn extui<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    merge_extensions(op).or_else(|| unsigned_resize(op))
}

/// `ext(ext(x)) → ext(x)`, if both are of one kind.
fn merge_extensions<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    let (x,) = op.operand.bind(op_of(op.definition()?).with((any(),)))?;
    Some(Change::new().operand(0, x).into())
}

/// The low bits.
#[derive(Op)]
#[op(mnemonic = "trunci", traits(Pure, Elementwise, SameOperandsAndResultShape), verify = narrows, fold = trunci)]
#[op(format = "$input (`overflow` `` $overflow^)? attr-dict `:` type($input) `to` type($output)")]
pub struct TruncI<'c> {
    #[op(operand, is = SIZED_INTEGERS)]
    input: Ty<'c>,
    #[op(rename = "overflowFlags", default)]
    overflow: Flags<Overflow>,
    #[op(result, is = SIZED_INTEGERS)]
    output: Ty<'c>,
}

fn trunci<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    if let Some(extension) = op.operand.bind(either(op_of(&ExtSI), op_of(&ExtUI))) {
        return skip_widening(op, extension.operand(0));
    }
    if let Some(inner) = op.operand.bind(op_as::<TruncIOp>()) {
        // A flag of only one of the two says nothing about the bits that the other drops.
        let flags = OverflowAttr::get(op.context(), op.bind(op_as::<TruncIOp>())?.overflow() & inner.overflow());
        return Some(Change::new().operand(0, inner.input()).attr("overflowFlags", flags).into());
    }
    unsigned_resize(op)
}

cast! {
    /// An integer as an `index` or back, keeping its signed value if that fits.
    #[op(mnemonic = "index_cast", verify = has_one_index, fold = signed_resize)]
    IndexCast: INDICES => INDICES
}

cast! {
    /// An integer as an `index` or back, keeping its unsigned value if that fits.
    #[op(mnemonic = "index_castui", verify = has_one_index, fold = unsigned_resize)]
    IndexCastUI: INDICES => INDICES
}

fn signed_resize<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    op.cast(|a: &Int, width| Some(a.signed_resize(width)))
}

fn unsigned_resize<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    op.cast(|a: &Int, width| Some(a.unsigned_resize(width)))
}

cast! {
    /// The same bits as another type.
    #[op(mnemonic = "bitcast", verify = keeps_width, fold = bitcast)]
    Bitcast: BITS => BITS
}

fn bitcast<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    if op.operand.ty() == op.ty() {
        return Some(op.operand.into());
    }
    if let Some(dense) = op.operand.bind(constant_of::<DenseElementsAttr<'c>>()) {
        return dense.bitcast(op.ty().element_or_self()).ok().map(Folded::from);
    }
    // As in MLIR, other vectors and tensors stay, even poison.
    op.ty().bit_width()?;
    op.cast(|a: &Int, format| Some(Float::from_bits(format, a.to_u128()?)))
        .or_else(|| op.cast(|a: &Float, format| Some(Float::from_bits(format, a.bits()))))
        .or_else(|| op.cast(|a: &Float, width| Some(Int::from_u128(width, a.bits()))))
}
