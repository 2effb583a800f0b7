//! Float arithmetic. Constants round to nearest, ties to even, in their own format.

use attrium::ir::fold::{Binary, Folded, Folder, Unary};
use attrium::ir::matchers::{
    Match, any, any_zero_float, nan, negative_infinity, negative_zero, one_float, op_of, positive_infinity,
    positive_zero,
};
use attrium::ir::{OpDefinition, Trait::Commutative};
use attrium::num::Float;

use crate::FastMath;
use crate::rules::{absorbing, idempotent, identity};
use crate::shapes::modifiers::{Fast, fastmath_flags};
use crate::shapes::types::Floats;
use crate::shapes::uniform;

const fn binary(name: &'static str, folder: Folder) -> OpDefinition {
    uniform::<2, Floats, Fast>(name).fold(folder)
}

const fn commutative(name: &'static str, folder: Folder) -> OpDefinition {
    binary(name, folder).traits(&[Commutative])
}

/// `arith.negf`: the operand with its sign flipped.
pub static NEGF: OpDefinition = uniform::<1, Floats, Fast>("arith.negf").fold(Folder::unary(negf));

fn negf<'c>(op: Unary<'_, 'c>) -> Option<Folded<'c>> {
    match op.operand.bind(op_of(&NEGF).with((any(),))) {
        Some((x,)) => Some(x.into()),
        None => op.constants(|&a: &Float| Some(-a)),
    }
}

/// `arith.addf`: the sum.
pub static ADDF: OpDefinition = commutative("arith.addf", Folder::binary(addf));

fn addf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, negative_zero()).or_else(|| op.constants(|&a: &Float, &b| Some(a + b)))
}

/// `arith.subf`: the difference.
pub static SUBF: OpDefinition = binary("arith.subf", Folder::binary(subf));

fn subf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, positive_zero()).or_else(|| op.constants(|&a: &Float, &b| Some(a - b)))
}

/// `arith.mulf`: the product.
pub static MULF: OpDefinition = commutative("arith.mulf", Folder::binary(mulf));

fn mulf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one_float())
        .or_else(|| {
            absorbing(op, any_zero_float()).filter(|_| fastmath_flags(*op).contains(FastMath::Nnan | FastMath::Nsz))
        })
        .or_else(|| op.constants(|&a: &Float, &b| Some(a * b)))
}

/// `arith.divf`: the quotient.
pub static DIVF: OpDefinition = binary("arith.divf", Folder::binary(divf));

fn divf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    identity(op, one_float()).or_else(|| op.constants(|a: &Float, &b| a.checked_div(b)))
}

/// `arith.remf`: the remainder, with the sign of the dividend.
pub static REMF: OpDefinition =
    binary("arith.remf", Folder::binary(|op| op.constants(|a: &Float, &b| a.checked_rem(b))));

/// `arith.maximumf`: the maximum, where a NaN wins.
pub static MAXIMUMF: OpDefinition = commutative("arith.maximumf", Folder::binary(maximumf));

fn maximumf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| identity(op, negative_infinity()))
        .or_else(|| op.constants(|a: &Float, &b| Some(a.maximum(b))))
}

/// `arith.minimumf`: the minimum, where a NaN wins.
pub static MINIMUMF: OpDefinition = commutative("arith.minimumf", Folder::binary(minimumf));

fn minimumf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op)
        .or_else(|| identity(op, positive_infinity()))
        .or_else(|| op.constants(|a: &Float, &b| Some(a.minimum(b))))
}

/// `arith.maxnumf`: the maximum, where a number wins.
pub static MAXNUMF: OpDefinition = commutative("arith.maxnumf", Folder::binary(maxnumf));

fn maxnumf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op).or_else(|| identity(op, nan())).or_else(|| op.constants(|a: &Float, &b| Some(a.max_num(b))))
}

/// `arith.minnumf`: the minimum, where a number wins.
pub static MINNUMF: OpDefinition = commutative("arith.minnumf", Folder::binary(minnumf));

fn minnumf<'c>(op: Binary<'_, 'c>) -> Option<Folded<'c>> {
    idempotent(op).or_else(|| identity(op, nan())).or_else(|| op.constants(|a: &Float, &b| Some(a.min_num(b))))
}
