//! Integer quotients and remainders. None folds where it would divide by zero or overflow.

use attrium::ir::fold::{Binary, Folded};
use attrium::ir::matchers::{Match, any, one, op_as, op_of};
use attrium::num::Int;

use super::{MulI, MulIOp};
use crate::Overflow;
use crate::rules::{identity, zeros};

binary! {
    /// The signed quotient, rounded toward zero.
    #[op(mnemonic = "divsi", fold = divsi)]
    DivSI: exact
}

fn divsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one()).or_else(|| cancel_factor(op, Overflow::Nsw)).or_else(|| op.constants(Int::checked_signed_div))
}

binary! {
    /// The unsigned quotient, rounded down.
    #[op(mnemonic = "divui", fold = divui)]
    DivUI: exact
}

fn divui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one()).or_else(|| cancel_factor(op, Overflow::Nuw)).or_else(|| op.constants(Int::checked_unsigned_div))
}

/// `(a * b) / b → a`, if the product does not wrap.
fn cancel_factor<'c>(op: Binary<'_, 'c>, no_wrap: Overflow) -> Option<Folded<'c>> {
    let (a, _) = op.lhs.bind(op_of(&MulI).with_commuted((any(), op.rhs)))?;
    op.lhs.bind(op_as::<MulIOp>())?.overflow().contains(no_wrap).then(|| a.into())
}

binary! {
    /// The signed quotient, rounded up.
    #[op(mnemonic = "ceildivsi", fold = ceildivsi)]
    CeilDivSI: integer
}

fn ceildivsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    // MLIR works on magnitudes, so it leaves `MIN` alone even where the quotient exists.
    let has_magnitudes = |a: &Int, b: &Int| a.is_zero() || !(a.is_signed_min() || b.is_signed_min());
    identity(op, one())
        .or_else(|| op.constants(|a: &Int, b| a.checked_signed_div_ceil(b).filter(|_| has_magnitudes(a, b))))
}

binary! {
    /// The unsigned quotient, rounded up.
    #[op(mnemonic = "ceildivui", fold = ceildivui)]
    CeilDivUI: integer
}

fn ceildivui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one()).or_else(|| op.constants(Int::checked_unsigned_div_ceil))
}

binary! {
    /// The signed quotient, rounded down.
    #[op(mnemonic = "floordivsi", fold = floordivsi)]
    FloorDivSI: integer
}

fn floordivsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one()).or_else(|| op.constants(Int::checked_signed_div_floor))
}

binary! {
    /// The signed remainder, with the sign of the dividend.
    #[op(mnemonic = "remsi", fold = remsi)]
    RemSI: integer
}

fn remsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(one()) { zeros(*op) } else { op.constants(Int::checked_signed_rem) }
}

binary! {
    /// The unsigned remainder.
    #[op(mnemonic = "remui", fold = remui)]
    RemUI: integer
}

fn remui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(one()) { zeros(*op) } else { op.constants(Int::checked_unsigned_rem) }
}
