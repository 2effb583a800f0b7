//! Casts between integers, and of bits.

use attrium::builtin::DenseElementsAttr;
use attrium::ir::OpDefinition;
use attrium::ir::fold::{Change, Folded, Folder, Unary};
use attrium::ir::matchers::{Match, any, constant_of, either, op_of};
use attrium::num::{Float, Int};

use crate::OverflowAttr;
use crate::rules::skip_widening;
use crate::shapes::cast::{Narrower, OneIndex, SameWidth, Wider, cast};
use crate::shapes::modifiers::{OVERFLOW, Plain, Wrapping, overflow_flags};
use crate::shapes::types::{Bits, Indices, SizedInts};

/// `arith.extsi`: a wider integer with the same signed value.
pub static EXTSI: OpDefinition = cast::<1, SizedInts, SizedInts, Wider, Plain>("arith.extsi")
    .fold(Folder::unary(|op| merge_extensions(op).or_else(|| signed_resize(op))));

/// `arith.extui`: a wider integer with the same unsigned value.
pub static EXTUI: OpDefinition = cast::<1, SizedInts, SizedInts, Wider, Plain>("arith.extui")
    .fold(Folder::unary(|op| merge_extensions(op).or_else(|| unsigned_resize(op))));

/// `ext(ext(x)) → ext(x)`, if both are of one kind.
fn merge_extensions<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    let (x,) = op.operand.bind(op_of(op.definition()?).with((any(),)))?;
    Some(Change::new().operand(0, x).into())
}

/// `arith.trunci`: the low bits.
pub static TRUNCI: OpDefinition =
    cast::<1, SizedInts, SizedInts, Narrower, Wrapping>("arith.trunci").fold(Folder::unary(trunci));

fn trunci<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    if let Some(extension) = op.operand.bind(either(op_of(&EXTSI), op_of(&EXTUI))) {
        return skip_widening(op, extension.operand(0));
    }
    if let Some(inner) = op.operand.bind(op_of(&TRUNCI)) {
        // A flag of only one of the two says nothing about the bits that the other drops.
        let flags = OverflowAttr::get(op.context(), overflow_flags(*op) & overflow_flags(inner));
        return Some(Change::new().operand(0, inner.operand(0)).attr(OVERFLOW, flags).into());
    }
    unsigned_resize(op)
}

/// `arith.index_cast`: an integer as an `index` or back, keeping its signed value if that fits.
pub static INDEX_CAST: OpDefinition =
    cast::<1, Indices, Indices, OneIndex, Plain>("arith.index_cast").fold(Folder::unary(signed_resize));

/// `arith.index_castui`: an integer as an `index` or back, keeping its unsigned value if that fits.
pub static INDEX_CASTUI: OpDefinition =
    cast::<1, Indices, Indices, OneIndex, Plain>("arith.index_castui").fold(Folder::unary(unsigned_resize));

fn signed_resize<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    op.cast(|a: &Int, width| Some(a.signed_resize(width)))
}

fn unsigned_resize<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    op.cast(|a: &Int, width| Some(a.unsigned_resize(width)))
}

/// `arith.bitcast`: the same bits as another type.
pub static BITCAST: OpDefinition =
    cast::<1, Bits, Bits, SameWidth, Plain>("arith.bitcast").fold(Folder::unary(bitcast));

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
