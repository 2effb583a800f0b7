//! Taking floats apart, and rounding exact values into any format.
//!
//! `rustc_apfloat` cannot describe the formats that lack infinities and a negative zero, or NaNs,
//! or a sign. Rounding is therefore driven by the format's layout, and tested against that
//! library on the formats it has.
//!
//! A *magnitude* is a float's exponent field followed by its fraction, without the sign or the
//! integer bit that `f80` stores. Magnitudes order as the absolute values do.

use super::format::Specials;
use super::{Float, FloatFormat};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Zero,
    /// The absolute value is `significand * 2^exponent`, and not zero.
    Number {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    Nan,
}

pub(super) struct Rounded {
    pub value: Float,
    pub exact: bool,
}

impl Rounded {
    pub fn inexact(value: Float) -> Self {
        Self { value, exact: false }
    }
}

impl FloatFormat {
    #[inline]
    pub(super) fn fraction_bits(self) -> u32 {
        self.precision() - 1
    }

    #[inline]
    pub(super) fn fraction_mask(self) -> u128 {
        (1 << self.fraction_bits()) - 1
    }

    #[inline]
    pub(super) fn sign_mask(self) -> u128 {
        u128::from(self.has_sign()) << (self.width() - 1)
    }

    #[inline]
    pub(super) fn largest_magnitude(self) -> u128 {
        let bits = self.width() - u32::from(self.has_sign()) - u32::from(self == Self::F80);
        let all_ones = (1 << bits) - 1;
        match self.layout().specials {
            Specials::Ieee => all_ones - (1 << self.fraction_bits()),
            Specials::AllOnesIsNan => all_ones - 1,
            Specials::NegativeZeroIsNan | Specials::FiniteOnly => all_ones,
        }
    }

    /// The exponent field of the least normal number. It is 0 where there is no zero, and so no
    /// subnormals.
    #[inline]
    fn first_normal_field(self) -> i32 {
        self.has_zero().into()
    }
}

impl Float {
    #[inline]
    pub(super) fn magnitude(self) -> u128 {
        let format = self.format;
        let unsigned = self.bits() & !format.sign_mask();
        match format {
            FloatFormat::F80 => unsigned >> 64 << 63 | unsigned & format.fraction_mask(),
            _ => unsigned,
        }
    }

    /// The inverse of `is_sign_negative` and `magnitude`.
    #[inline]
    pub(super) fn pack(format: FloatFormat, negative: bool, magnitude: u128) -> Self {
        let unsigned = match (format, magnitude >> 63) {
            (FloatFormat::F80, field @ 1..) => field << 64 | 1 << 63 | magnitude & format.fraction_mask(),
            _ => magnitude,
        };
        let negative = negative && (magnitude != 0 || format.has_negative_zero());
        Self::new(format, if negative { unsigned | format.sign_mask() } else { unsigned })
    }

    #[inline]
    pub(super) fn class(self) -> Class {
        let format = self.format;
        let magnitude = self.magnitude();
        if magnitude == 0 && format.has_zero() {
            let is_zero = self.bits() == 0 || format.has_negative_zero();
            return if is_zero { Class::Zero } else { Class::Nan };
        }
        if magnitude > format.largest_magnitude() {
            let is_infinite = format.has_infinity() && self == Self::overflow(format, self.is_sign_negative());
            return if is_infinite { Class::Infinite } else { Class::Nan };
        }
        let field = (magnitude >> format.fraction_bits()) as i32;
        let binade = field - format.first_normal_field();
        let leading_one = u128::from(binade >= 0) << format.fraction_bits();
        Class::Number {
            significand: leading_one | magnitude & format.fraction_mask(),
            exponent: format.layout().min_exponent + binade.max(0) - format.fraction_bits() as i32,
        }
    }

    /// The value nearest to `±significand * 2^exponent`, ties going to an even significand.
    #[inline]
    pub(super) fn round(format: FloatFormat, negative: bool, significand: u128, exponent: i32) -> Rounded {
        let Some(top_bit) = significand.checked_ilog2() else {
            let exact = if negative { format.has_negative_zero() } else { format.has_zero() };
            return Rounded { value: Self::pack(format, negative, 0), exact };
        };
        let min_exponent = format.layout().min_exponent;
        let binade = (exponent + top_bit as i32 - min_exponent).max(0);
        let largest = format.largest_magnitude();
        if binade as u128 > largest >> format.fraction_bits() || negative && !format.has_sign() {
            return Rounded::inexact(Self::overflow(format, negative));
        }

        let last_place = min_exponent + binade - format.fraction_bits() as i32;
        let (significand, exact) = shift_to_nearest_even(significand, last_place - exponent);
        // Adding lets the leading one, and a carry out of the fraction, raise the exponent field.
        let with_subnormals = ((binade as u128) << format.fraction_bits()) + significand;
        let magnitude = with_subnormals.saturating_sub((!format.has_zero()).into());
        if magnitude > largest {
            return Rounded::inexact(Self::overflow(format, negative));
        }
        Rounded { value: Self::pack(format, negative, magnitude), exact }
    }

    /// What stands for a value beyond the format's range.
    pub(super) fn overflow(format: FloatFormat, negative: bool) -> Self {
        let largest = format.largest_magnitude();
        match format.layout().specials {
            Specials::Ieee | Specials::AllOnesIsNan => Self::pack(format, negative, largest + 1),
            Specials::NegativeZeroIsNan => Self::new(format, format.sign_mask()),
            Specials::FiniteOnly => Self::pack(format, negative, largest),
        }
    }

    /// A quiet NaN, with as much of the sign and of `fraction` as the format has room for.
    pub(super) fn quiet_nan(format: FloatFormat, negative: bool, fraction: u128) -> Option<Self> {
        let beyond = Self::overflow(format, negative);
        match format.layout().specials {
            Specials::Ieee => Some(Self::new(format, beyond.bits() | fraction).quieted()),
            Specials::AllOnesIsNan | Specials::NegativeZeroIsNan => Some(beyond),
            Specials::FiniteOnly => None,
        }
    }

    /// This NaN with its quiet bit set, if the format has such a bit.
    pub(super) fn quieted(self) -> Self {
        let quiet_bit = u128::from(self.format.has_infinity()) << self.format.fraction_bits() >> 1;
        Self::new(self.format, self.bits() | quiet_bit)
    }
}

/// `value / 2^shift` rounded to nearest, ties to even, and whether that is exact.
#[inline]
fn shift_to_nearest_even(value: u128, shift: i32) -> (u128, bool) {
    const HALF: u128 = 1 << 127;
    match shift {
        ..=0 => (value << -shift, true),
        1..=128 => {
            let kept = value.unbounded_shr(shift as u32);
            let dropped = value << (128 - shift);
            let up = dropped > HALF || dropped == HALF && kept & 1 == 1;
            (kept + u128::from(up), dropped == 0)
        }
        _ => (0, false),
    }
}
