//! Which operation of `arith`, `math` or `complex` computes a function for a type.

use std::cmp::Ordering::{Equal, Greater, Less};

use attrium::ir::OpDefinition;
use attrium::prelude::*;
use attrium_arith::ops as arith;

use self::Class::{Bool, Complex, Float, Index, Integer};
use super::{ElementwiseKind as Kind, TypeFn};
use crate::complex::ops as complex;
use crate::math::ops as math;

#[derive(Clone, Copy)]
enum Class {
    Bool,
    Integer,
    Index,
    Float,
    Complex,
}

fn class_of(ty: Ty<'_>) -> Option<Class> {
    match ty.dyn_cast::<IntegerType<'_>>() {
        Some(integer) => integer.is_signless().then_some(if integer.width() == 1 { Bool } else { Integer }),
        None if ty.isa::<FloatType<'_>>() => Some(Float),
        None if ty.isa::<IndexType<'_>>() => Some(Index),
        None => ty.dyn_cast::<ComplexType<'_>>()?.element_type().isa::<FloatType<'_>>().then_some(Complex),
    }
}

/// A function of one float.
pub(super) fn unary(function: Kind) -> Option<&'static OpDefinition> {
    Some(match function {
        Kind::Abs => &math::AbsF,
        Kind::Ceil => &math::Ceil,
        Kind::Erf => &math::Erf,
        Kind::Exp => &math::Exp,
        Kind::Floor => &math::Floor,
        Kind::Log => &math::Log,
        Kind::Negf => &arith::NegF,
        Kind::Round => &math::Round,
        Kind::Rsqrt => &math::Rsqrt,
        Kind::Sqrt => &math::Sqrt,
        Kind::Tanh => &math::Tanh,
        _ => return None,
    })
}

/// A function of two values of one type.
pub(super) fn binary(function: Kind, ty: Ty<'_>) -> Option<&'static OpDefinition> {
    Some(match (class_of(ty)?, function) {
        (Bool, Kind::Add) => &arith::OrI,
        (Bool, Kind::Mul) => &arith::AndI,
        (Bool | Integer, Kind::MaxSigned) => &arith::MaxSI,
        (Bool | Integer, Kind::MinSigned) => &arith::MinSI,
        (Integer, Kind::Add) => &arith::AddI,
        (Integer, Kind::Sub) => &arith::SubI,
        (Integer, Kind::Mul) => &arith::MulI,
        (Integer, Kind::Div) => &arith::DivSI,
        (Integer, Kind::DivUnsigned) => &arith::DivUI,
        (Integer, Kind::MaxUnsigned) => &arith::MaxUI,
        (Integer, Kind::MinUnsigned) => &arith::MinUI,
        (Float, Kind::Add) => &arith::AddF,
        (Float, Kind::Sub) => &arith::SubF,
        (Float, Kind::Mul) => &arith::MulF,
        (Float, Kind::Div) => &arith::DivF,
        (Float, Kind::MaxSigned) => &arith::MaximumF,
        (Float, Kind::MinSigned) => &arith::MinimumF,
        (Float, Kind::Powf) => &math::PowF,
        (Complex, Kind::Add) => &complex::Add,
        (Complex, Kind::Sub) => &complex::Sub,
        (Complex, Kind::Mul) => &complex::Mul,
        (Complex, Kind::Div) => &complex::Div,
        _ => return None,
    })
}

/// The conversion between two different types that are not complex.
pub(super) fn conversion(from: Ty<'_>, to: Ty<'_>, cast: TypeFn) -> Option<&'static OpDefinition> {
    let by_sign = |signed, unsigned| if cast == TypeFn::CastSigned { signed } else { unsigned };
    Some(match (class_of(from)?, class_of(to)?, from.bit_width().cmp(&to.bit_width())) {
        (Index, Bool | Integer, _) => &arith::IndexCast,
        (Bool | Integer, Float, _) => by_sign(&arith::SIToFP, &arith::UIToFP),
        (Float, Bool | Integer, _) => by_sign(&arith::FPToSI, &arith::FPToUI),
        (_, _, Equal) => return None,
        (Bool | Integer, Bool | Integer, Less) => by_sign(&arith::ExtSI, &arith::ExtUI),
        (Bool | Integer, Bool | Integer, Greater) => &arith::TruncI,
        (Float, Float, Less) => &arith::ExtF,
        (Float, Float, Greater) => &arith::TruncF,
        _ => return None,
    })
}
