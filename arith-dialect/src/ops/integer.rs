//! Integer sums, products, maxima and minima.

use std::cmp::{max_by, min_by};

use attrium::Handle;
use attrium::builtin::IndexType;
use attrium::ir::fold::{Binary, Folded, Folder};
use attrium::ir::matchers::{Match, all_ones, any, int, int_if, one, op_named, op_of, zero};
use attrium::ir::{Op, OpDefinition, ResultNames, Trait::Commutative};
use attrium::num::Int;

use crate::rules::{absorbing, idempotent, identity, in_either_order, self_cancelling};
use crate::shapes::modifiers::{Plain, Wrapping};
use crate::shapes::types::Ints;
use crate::shapes::uniform;

/// `arith.addi`: the sum.
pub static ADDI: OpDefinition =
    uniform::<2, Ints, Wrapping>("arith.addi").traits(&[Commutative]).fold(Folder::binary(addi));

fn addi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    // (a - b) + b → a
    let cancelled = || in_either_order(op, |difference, b| difference.bind(op_of(&SUBI).with((any(), b))));
    identity(op, zero())
        .or_else(|| cancelled().map(|(a, _)| a.into()))
        .or_else(|| op.constants(|a: &Int, b| Some(a.wrapping_add(b))))
}

/// `arith.subi`: the difference.
pub static SUBI: OpDefinition = uniform::<2, Ints, Wrapping>("arith.subi").fold(Folder::binary(subi));

fn subi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    // (a + b) - b → a
    let cancelled = || op.lhs.bind(op_of(&ADDI).with_commuted((any(), op.rhs)));
    self_cancelling(op)
        .or_else(|| identity(op, zero()))
        .or_else(|| cancelled().map(|(a, _)| a.into()))
        .or_else(|| op.constants(|a: &Int, b| Some(a.wrapping_sub(b))))
}

/// `arith.muli`: the product.
pub static MULI: OpDefinition = uniform::<2, Ints, Wrapping>("arith.muli")
    .traits(&[Commutative])
    .result_names(name_scaled_size)
    .fold(Folder::binary(muli));

fn muli<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    absorbing(op, zero()).or_else(|| identity(op, one())).or_else(|| op.constants(|a: &Int, b| Some(a.wrapping_mul(b))))
}

/// The size of a scalable vector is `%c4_vscale`.
fn name_scaled_size(op: Op<'_, '_>, names: &mut ResultNames<'_>) {
    if op.result(0).ty().isa::<IndexType<'_>>()
        && let Some((base, _)) = op.bind(op_of(&MULI).with_commuted((int(), op_named("vector.vscale"))))
    {
        write!(names.result(0), "c{base}_vscale");
    }
}

const fn extremum(name: &'static str, folder: Folder) -> OpDefinition {
    uniform::<2, Ints, Plain>(name).traits(&[Commutative]).fold(folder)
}

/// `arith.maxsi`: the signed maximum.
pub static MAXSI: OpDefinition = extremum("arith.maxsi", Folder::binary(maxsi));

fn maxsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| absorbing(op, int_if(Int::is_signed_max)))
        .or_else(|| identity(op, int_if(Int::is_signed_min)))
        .or_else(|| op.constants(|a: &Int, b| Some(max_by(a, b, |a, b| a.signed_cmp(b)).clone())))
}

/// `arith.maxui`: the unsigned maximum.
pub static MAXUI: OpDefinition = extremum("arith.maxui", Folder::binary(maxui));

fn maxui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| absorbing(op, all_ones()))
        .or_else(|| identity(op, zero()))
        .or_else(|| op.constants(|a: &Int, b| Some(max_by(a, b, |a, b| a.unsigned_cmp(b)).clone())))
}

/// `arith.minsi`: the signed minimum.
pub static MINSI: OpDefinition = extremum("arith.minsi", Folder::binary(minsi));

fn minsi<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| absorbing(op, int_if(Int::is_signed_min)))
        .or_else(|| identity(op, int_if(Int::is_signed_max)))
        .or_else(|| op.constants(|a: &Int, b| Some(min_by(a, b, |a, b| a.signed_cmp(b)).clone())))
}

/// `arith.minui`: the unsigned minimum.
pub static MINUI: OpDefinition = extremum("arith.minui", Folder::binary(minui));

fn minui<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| absorbing(op, zero()))
        .or_else(|| identity(op, all_ones()))
        .or_else(|| op.constants(|a: &Int, b| Some(min_by(a, b, |a, b| a.unsigned_cmp(b)).clone())))
}
