//! Integer sums, products, maxima and minima.

use std::cmp::{max_by, min_by};

use attrium::Handle;
use attrium::builtin::IndexType;
use attrium::ir::fold::{Binary, Folded};
use attrium::ir::matchers::{Match, all_ones, any, int, int_if, one, op_named, op_of, zero};
use attrium::ir::{Op, ResultNames};
use attrium::num::Int;

use crate::rules::{absorbing, idempotent, identity, in_either_order, self_cancelling};

binary! {
    /// The sum.
    #[op(mnemonic = "addi", traits(Commutative), fold = addi)]
    AddI: wrapping
}

fn addi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    // (a - b) + b → a
    let cancelled = || in_either_order(op, |difference, b| difference.bind(op_of(&SubI).with((any(), b))));
    identity(op, zero())
        .or_else(|| cancelled().map(|(a, _)| a.into()))
        .or_else(|| op.constants(|a: &Int, b| Some(a.wrapping_add(b))))
}

binary! {
    /// The difference.
    #[op(mnemonic = "subi", fold = subi)]
    SubI: wrapping
}

fn subi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    // (a + b) - b → a
    let cancelled = || op.lhs.bind(op_of(&AddI).with_commuted((any(), op.rhs)));
    self_cancelling(op)
        .or_else(|| identity(op, zero()))
        .or_else(|| cancelled().map(|(a, _)| a.into()))
        .or_else(|| op.constants(|a: &Int, b| Some(a.wrapping_sub(b))))
}

binary! {
    /// The product.
    #[op(mnemonic = "muli", traits(Commutative), fold = muli, result_names = name_scaled_size)]
    MulI: wrapping
}

fn muli<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    absorbing(op, zero()).or_else(|| identity(op, one())).or_else(|| op.constants(|a: &Int, b| Some(a.wrapping_mul(b))))
}

/// The size of a scalable vector is `%c4_vscale`.
fn name_scaled_size(op: Op<'_, '_>, names: &mut ResultNames<'_>) {
    if op.result(0).ty().isa::<IndexType<'_>>()
        && let Some((base, _)) = op.bind(op_of(&MulI).with_commuted((int(), op_named("vector.vscale"))))
    {
        write!(names.result(0), "c{base}_vscale");
    }
}

binary! {
    /// The signed maximum.
    #[op(mnemonic = "maxsi", traits(Commutative), fold = maxsi)]
    MaxSI: integer
}

fn maxsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| absorbing(op, int_if(Int::is_signed_max)))
        .or_else(|| identity(op, int_if(Int::is_signed_min)))
        .or_else(|| op.constants(|a: &Int, b| Some(max_by(a, b, |a, b| a.signed_cmp(b)).clone())))
}

binary! {
    /// The unsigned maximum.
    #[op(mnemonic = "maxui", traits(Commutative), fold = maxui)]
    MaxUI: integer
}

fn maxui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| absorbing(op, all_ones()))
        .or_else(|| identity(op, zero()))
        .or_else(|| op.constants(|a: &Int, b| Some(max_by(a, b, |a, b| a.unsigned_cmp(b)).clone())))
}

binary! {
    /// The signed minimum.
    #[op(mnemonic = "minsi", traits(Commutative), fold = minsi)]
    MinSI: integer
}

fn minsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| absorbing(op, int_if(Int::is_signed_min)))
        .or_else(|| identity(op, int_if(Int::is_signed_max)))
        .or_else(|| op.constants(|a: &Int, b| Some(min_by(a, b, |a, b| a.signed_cmp(b)).clone())))
}

binary! {
    /// The unsigned minimum.
    #[op(mnemonic = "minui", traits(Commutative), fold = minui)]
    MinUI: integer
}

fn minui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| absorbing(op, zero()))
        .or_else(|| identity(op, all_ones()))
        .or_else(|| op.constants(|a: &Int, b| Some(min_by(a, b, |a, b| a.unsigned_cmp(b)).clone())))
}
