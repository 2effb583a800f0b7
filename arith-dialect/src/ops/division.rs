//! Integer quotients and remainders. None folds where it would divide by zero or overflow.

use attrium::ir::OpDefinition;
use attrium::ir::fold::{Binary, Folded, Folder};
use attrium::ir::matchers::{Match, any, one, op_of};
use attrium::num::Int;

use super::MULI;
use crate::Overflow;
use crate::rules::{identity, zeros};
use crate::shapes::modifiers::{Exact, Plain, overflow_flags};
use crate::shapes::types::Ints;
use crate::shapes::uniform;

/// `arith.divsi`: the signed quotient, rounded toward zero.
pub static DIVSI: OpDefinition = uniform::<2, Ints, Exact>("arith.divsi").fold(Folder::binary(divsi));

fn divsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one()).or_else(|| cancel_factor(op, Overflow::Nsw)).or_else(|| op.constants(Int::checked_signed_div))
}

/// `arith.divui`: the unsigned quotient, rounded down.
pub static DIVUI: OpDefinition = uniform::<2, Ints, Exact>("arith.divui").fold(Folder::binary(divui));

fn divui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one()).or_else(|| cancel_factor(op, Overflow::Nuw)).or_else(|| op.constants(Int::checked_unsigned_div))
}

/// `(a * b) / b → a`, if the product does not wrap.
fn cancel_factor<'c>(op: Binary<'_, 'c>, no_wrap: Overflow) -> Option<Folded<'c>> {
    let (a, _) = op.lhs.bind(op_of(&MULI).with_commuted((any(), op.rhs)))?;
    overflow_flags(op.lhs.defining_op()?).contains(no_wrap).then(|| a.into())
}

/// `arith.ceildivsi`: the signed quotient, rounded up.
pub static CEILDIVSI: OpDefinition = uniform::<2, Ints, Plain>("arith.ceildivsi").fold(Folder::binary(ceildivsi));

fn ceildivsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    // MLIR works on magnitudes, so it leaves `MIN` alone even where the quotient exists.
    let has_magnitudes = |a: &Int, b: &Int| a.is_zero() || !(a.is_signed_min() || b.is_signed_min());
    identity(op, one())
        .or_else(|| op.constants(|a: &Int, b| a.checked_signed_div_ceil(b).filter(|_| has_magnitudes(a, b))))
}

/// `arith.ceildivui`: the unsigned quotient, rounded up.
pub static CEILDIVUI: OpDefinition = uniform::<2, Ints, Plain>("arith.ceildivui").fold(Folder::binary(ceildivui));

fn ceildivui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one()).or_else(|| op.constants(Int::checked_unsigned_div_ceil))
}

/// `arith.floordivsi`: the signed quotient, rounded down.
pub static FLOORDIVSI: OpDefinition = uniform::<2, Ints, Plain>("arith.floordivsi").fold(Folder::binary(floordivsi));

fn floordivsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one()).or_else(|| op.constants(Int::checked_signed_div_floor))
}

/// `arith.remsi`: the signed remainder, with the sign of the dividend.
pub static REMSI: OpDefinition = uniform::<2, Ints, Plain>("arith.remsi").fold(Folder::binary(remsi));

fn remsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(one()) { zeros(*op) } else { op.constants(Int::checked_signed_rem) }
}

/// `arith.remui`: the unsigned remainder.
pub static REMUI: OpDefinition = uniform::<2, Ints, Plain>("arith.remui").fold(Folder::binary(remui));

fn remui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    if op.rhs.matches(one()) { zeros(*op) } else { op.constants(Int::checked_unsigned_rem) }
}
