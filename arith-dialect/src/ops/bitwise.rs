//! Logic on bits, and shifts.

use attrium::ir::fold::{Binary, Folded, Folder};
use attrium::ir::matchers::{Match, all_ones, any, op_of, zero};
use attrium::ir::{OpDefinition, Trait::Commutative};
use attrium::num::Int;

use crate::rules::{absorbing, filled, idempotent, identity, in_either_order, self_cancelling};
use crate::shapes::modifiers::{Exact, Plain, Wrapping};
use crate::shapes::types::Ints;
use crate::shapes::uniform;

const fn logic(name: &'static str, folder: Folder) -> OpDefinition {
    uniform::<2, Ints, Plain>(name).traits(&[Commutative]).fold(folder)
}

/// `arith.andi`: the bits that both operands have.
pub static ANDI: OpDefinition = logic("arith.andi", Folder::binary(andi));

fn andi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    // a & (a & b) → a & b
    let repeated =
        || in_either_order(op, |inner, a| inner.matches(op_of(&ANDI).with_commuted((a, any()))).then(|| inner.into()));
    absorbing(op, zero())
        .or_else(|| identity(op, all_ones()))
        .or_else(|| with_complement(op, Int::zero))
        .or_else(repeated)
        .or_else(|| idempotent(op))
        .or_else(|| op.constants(|a: &Int, b| Some(a & b)))
}

/// `arith.ori`: the bits that either operand has.
pub static ORI: OpDefinition = logic("arith.ori", Folder::binary(ori));

fn ori<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, zero())
        .or_else(|| absorbing(op, all_ones()))
        .or_else(|| with_complement(op, Int::all_ones))
        .or_else(|| idempotent(op))
        .or_else(|| op.constants(|a: &Int, b| Some(a | b)))
}

/// `x op (x ^ -1) → result`.
fn with_complement<'c>(op: Binary<'_, 'c>, result: fn(u32) -> Int) -> Option<Folded<'c>> {
    in_either_order(op, |x, complement| complement.bind(op_of(&XORI).with((x, all_ones()))))?;
    filled(op.result(0), result).map(Folded::from)
}

/// `arith.xori`: the bits that exactly one operand has.
pub static XORI: OpDefinition = logic("arith.xori", Folder::binary(xori));

fn xori<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    // (a ^ b) ^ b → a
    let cancelled = || in_either_order(op, |inner, b| inner.bind(op_of(&XORI).with_commuted((any(), b))));
    identity(op, zero())
        .or_else(|| self_cancelling(op))
        .or_else(|| cancelled().map(|(a, _)| a.into()))
        .or_else(|| op.constants(|a: &Int, b| Some(a ^ b)))
}

/// `arith.shli`: a shift to the left.
pub static SHLI: OpDefinition =
    uniform::<2, Ints, Wrapping>("arith.shli").fold(Folder::binary(|op| shift(op, Int::checked_shl)));

/// `arith.shrsi`: a shift to the right that copies the sign bit.
pub static SHRSI: OpDefinition =
    uniform::<2, Ints, Exact>("arith.shrsi").fold(Folder::binary(|op| shift(op, Int::checked_signed_shr)));

/// `arith.shrui`: a shift to the right that fills with zeros.
pub static SHRUI: OpDefinition =
    uniform::<2, Ints, Exact>("arith.shrui").fold(Folder::binary(|op| shift(op, Int::checked_unsigned_shr)));

/// A shift by the width or more stays. As in MLIR, so does one with a poison operand.
fn shift<'c>(op: Binary<'_, 'c>, shifted: fn(&Int, &Int) -> Option<Int>) -> Option<Folded<'c>> {
    identity(op, zero()).or_else(|| op.evaluate(shifted))
}
