//! Conversions between float formats, and between floats and integers.

use super::encoding::{Class, Rounded};
use super::{Float, FloatFormat};
use crate::num::Int;

impl Float {
    /// Rounds `value` to `format`, as MLIR does with a decimal literal.
    #[inline]
    pub fn from_f64(format: FloatFormat, value: f64) -> Self {
        match format {
            FloatFormat::F64 => value.into(),
            // Rust leaves the bits of a converted NaN to the platform.
            FloatFormat::F32 if !value.is_nan() => (value as f32).into(),
            _ => Self::from(value).convert(format),
        }
    }

    /// The nearest `f64`, which is exact for every format but `f80` and `f128`.
    #[inline]
    pub fn to_f64(self) -> f64 {
        let single = f32::from_bits(self.low as u32);
        match self.format {
            FloatFormat::F64 => f64::from_bits(self.low),
            FloatFormat::F32 if !single.is_nan() => single.into(),
            _ => f64::from_bits(self.convert(FloatFormat::F64).low),
        }
    }

    /// The nearest `f32`.
    #[inline]
    pub fn to_f32(self) -> f32 {
        f32::from_bits(self.convert(FloatFormat::F32).low as u32)
    }

    /// Rounds to `format`. A NaN becomes a quiet one, or zero where there is none.
    pub fn convert(self, format: FloatFormat) -> Self {
        self.round_to(format).value
    }

    /// Converts to `format` if nothing is lost: no digit, no sign of a zero and no part of a
    /// NaN's payload. A signaling NaN converts to no other format.
    pub fn convert_exact(self, format: FloatFormat) -> Option<Self> {
        let Rounded { value, exact } = self.round_to(format);
        exact.then_some(value)
    }

    fn round_to(self, format: FloatFormat) -> Rounded {
        if format == self.format {
            return Rounded { value: self, exact: true };
        }
        let negative = self.is_sign_negative();
        match self.class() {
            Class::Zero => Self::round(format, negative, 0, 0),
            Class::Number { significand, exponent } => Self::round(format, negative, significand, exponent),
            Class::Infinite => Rounded { value: Self::overflow(format, negative), exact: format.has_infinity() },
            Class::Nan => self.convert_nan(format),
        }
    }

    fn convert_nan(self, format: FloatFormat) -> Rounded {
        // Payloads line up at their top bit, which is the quiet bit.
        let payload = self.bits().unbounded_shl(128 - self.format.fraction_bits());
        let fraction = payload.unbounded_shr(128 - format.fraction_bits());
        let Some(value) = Self::quiet_nan(format, self.is_sign_negative(), fraction) else {
            return Rounded::inexact(Self::zero(format));
        };
        let is_pseudo_nan = self.format == FloatFormat::F80 && self.low >> 63 == 0;
        let exact = if format.has_infinity() {
            payload << format.fraction_bits() == 0 && !self.is_signaling() && !is_pseudo_nan
        } else {
            !self.format.has_infinity()
        };
        Rounded { value, exact }
    }

    /// Rounds the signed value of `int` to `format`.
    pub fn from_signed(format: FloatFormat, int: &Int) -> Self {
        Self::from_magnitude(format, int.is_negative(), &int.wrapping_abs())
    }

    /// Rounds the unsigned value of `int` to `format`.
    pub fn from_unsigned(format: FloatFormat, int: &Int) -> Self {
        Self::from_magnitude(format, false, int)
    }

    fn from_magnitude(format: FloatFormat, negative: bool, magnitude: &Int) -> Self {
        // No format has 128 bits of precision, so it only matters whether a lower bit is set.
        let dropped = magnitude.unsigned_bits().saturating_sub(128);
        let sticky = u128::from(magnitude.trailing_zeros() < dropped);
        let top = magnitude.shift_right(dropped).to_u128().expect("128 bits are left");
        Self::round(format, negative, top | sticky, dropped.min(Int::MAX_WIDTH) as i32).value
    }

    /// Rounds toward zero to a signed integer of `width` bits. `None` for a NaN, an infinity and
    /// a result out of range.
    pub fn to_signed(self, width: u32) -> Option<Int> {
        let magnitude = self.truncated_magnitude(width)?;
        let negative = self.is_sign_negative() && !magnitude.is_zero();
        let int = if negative { magnitude.wrapping_neg() } else { magnitude };
        (int.is_negative() == negative).then_some(int)
    }

    /// Rounds toward zero to an unsigned integer of `width` bits. `None` for a NaN, an infinity
    /// and a result out of range.
    pub fn to_unsigned(self, width: u32) -> Option<Int> {
        self.truncated_magnitude(width).filter(|int| int.is_zero() || !self.is_sign_negative())
    }

    /// The integer part of the absolute value, if `width` bits hold it.
    fn truncated_magnitude(self, width: u32) -> Option<Int> {
        match self.class() {
            Class::Zero => Some(Int::zero(width)),
            Class::Number { significand, exponent } => {
                let whole = significand.unbounded_shr(exponent.min(0).unsigned_abs());
                let zeros = exponent.max(0) as u32;
                let bits = u128::BITS - whole.leading_zeros() + zeros;
                (bits <= width).then(|| Int::from_u128(width, whole).shift_left(zeros))
            }
            Class::Infinite | Class::Nan => None,
        }
    }
}
