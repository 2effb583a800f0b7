//! Logic on bits, and shifts.

use attrium::ir::fold::{Binary, Folded};
use attrium::ir::matchers::{Match, all_ones, any, op_of, zero};
use attrium::num::Int;

use crate::rules::{absorbing, filled, idempotent, identity, in_either_order, self_cancelling};

binary! {
    /// The bits that both operands have.
    #[op(mnemonic = "andi", traits(Commutative), fold = andi)]
    AndI: integer
}

fn andi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    // a & (a & b) → a & b
    let repeated =
        || in_either_order(op, |inner, a| inner.matches(op_of(&AndI).with_commuted((a, any()))).then(|| inner.into()));
    absorbing(op, zero())
        .or_else(|| identity(op, all_ones()))
        .or_else(|| with_complement(op, Int::zero))
        .or_else(repeated)
        .or_else(|| idempotent(op))
        .or_else(|| op.constants(|a: &Int, b| Some(a & b)))
}

binary! {
    /// The bits that either operand has.
    #[op(mnemonic = "ori", traits(Commutative), fold = ori)]
    OrI: integer
}

fn ori<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, zero())
        .or_else(|| absorbing(op, all_ones()))
        .or_else(|| with_complement(op, Int::all_ones))
        .or_else(|| idempotent(op))
        .or_else(|| op.constants(|a: &Int, b| Some(a | b)))
}

/// `x op (x ^ -1) → result`.
fn with_complement<'c>(op: Binary<'_, 'c>, result: fn(u32) -> Int) -> Option<Folded<'c>> {
    in_either_order(op, |x, complement| complement.bind(op_of(&XOrI).with((x, all_ones()))))?;
    filled(op.result(0), result).map(Folded::from)
}

binary! {
    /// The bits that exactly one operand has.
    #[op(mnemonic = "xori", traits(Commutative), fold = xori)]
    XOrI: integer
}

fn xori<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    // (a ^ b) ^ b → a
    let cancelled = || in_either_order(op, |inner, b| inner.bind(op_of(&XOrI).with_commuted((any(), b))));
    identity(op, zero())
        .or_else(|| self_cancelling(op))
        .or_else(|| cancelled().map(|(a, _)| a.into()))
        .or_else(|| op.constants(|a: &Int, b| Some(a ^ b)))
}

binary! {
    /// A shift to the left.
    #[op(mnemonic = "shli", fold = shli)]
    ShLI: wrapping
}

fn shli<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    shift(op, Int::checked_shl)
}

binary! {
    /// A shift to the right that copies the sign bit.
    #[op(mnemonic = "shrsi", fold = shrsi)]
    ShRSI: exact
}

fn shrsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    shift(op, Int::checked_signed_shr)
}

binary! {
    /// A shift to the right that fills with zeros.
    #[op(mnemonic = "shrui", fold = shrui)]
    ShRUI: exact
}

fn shrui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    shift(op, Int::checked_unsigned_shr)
}

/// A shift by the width or more stays. As in MLIR, so does one with a poison operand.
fn shift<'c>(op: Binary<'_, 'c>, shifted: fn(&Int, &Int) -> Option<Int>) -> Option<Folded<'c>> {
    identity(op, zero()).or_else(|| op.evaluate(shifted))
}
