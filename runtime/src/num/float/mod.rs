//! Floats of every MLIR format: representation, construction and classification.

mod arithmetic;
mod convert;
mod digits;
mod encoding;
mod format;
#[cfg(test)]
mod tests;
mod text;
mod wide;

use rustc_apfloat::Float as _;
use rustc_apfloat::ieee::X87DoubleExtended;

pub(crate) use digits::POWERS_OF_TEN;
use encoding::Class;
pub use format::FloatFormat;

/// A floating-point value in one of MLIR's formats, like LLVM's `APFloat`.
///
/// Two floats are equal if their formats and bits are, so `0.0` differs from `-0.0` and a NaN
/// equals itself; [`compare`](Self::compare) is the numeric comparison. `Display` writes the
/// literal that MLIR prints.
///
/// Results are rounded to nearest, ties to even. One that the format lacks is replaced:
///
/// | Result | Becomes |
/// |---|---|
/// | too large | infinity, else NaN, else the largest value |
/// | `-0.0` | `0.0` |
/// | zero, in `f8E8M0FNU` | the least value |
/// | negative, in `f8E8M0FNU` | NaN |
///
/// # Panics
///
/// An operation on two floats panics if their formats differ.
///
/// # Examples
///
/// ```
/// use attrium::num::{Float, FloatFormat};
///
/// let tenth = Float::from_f64(FloatFormat::F16, 0.1);
/// assert_eq!(tenth.bits(), 0x2E66);
/// assert_eq!((tenth + tenth).to_string(), "1.999510e-01");
/// assert!(Float::from_f64(FloatFormat::F8E4M3FN, 465.0).is_nan());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Float {
    format: FloatFormat,
    // Two words, since a `u128` would align the struct to 16 bytes and pad it to 32.
    low: u64,
    high: u64,
}

impl Float {
    /// The value with the low [`width`](FloatFormat::width) bits of `bits`.
    ///
    /// An `f80` whose integer bit contradicts its exponent is normalised as LLVM does it.
    #[inline]
    pub fn from_bits(format: FloatFormat, bits: u128) -> Self {
        let bits = bits & !u128::MAX.unbounded_shl(format.width());
        match format {
            FloatFormat::F80 => Self::new(format, X87DoubleExtended::from_bits(bits).to_bits()),
            _ => Self::new(format, bits),
        }
    }

    #[inline]
    const fn new(format: FloatFormat, bits: u128) -> Self {
        Self { format, low: bits as u64, high: (bits >> 64) as u64 }
    }

    /// Positive zero; in `f8E8M0FNU`, which has none, the least value.
    #[inline]
    pub const fn zero(format: FloatFormat) -> Self {
        Self::new(format, 0)
    }

    /// One.
    #[inline]
    pub fn one(format: FloatFormat) -> Self {
        Self::round(format, false, 1, 0).value
    }

    /// The greatest finite value.
    pub fn largest(format: FloatFormat) -> Self {
        Self::pack(format, false, format.largest_magnitude())
    }

    /// Positive infinity, if the format has it.
    pub fn infinity(format: FloatFormat) -> Option<Self> {
        format.has_infinity().then(|| Self::overflow(format, false))
    }

    /// The positive quiet NaN without a payload, if the format has a NaN.
    pub fn nan(format: FloatFormat) -> Option<Self> {
        Self::quiet_nan(format, false, 0)
    }

    /// The format.
    #[inline]
    pub const fn format(self) -> FloatFormat {
        self.format
    }

    /// The bit pattern, zero-extended.
    #[inline]
    pub const fn bits(self) -> u128 {
        (self.high as u128) << 64 | self.low as u128
    }

    /// Whether this is `0.0` or `-0.0`.
    #[inline]
    pub fn is_zero(self) -> bool {
        self.class() == Class::Zero
    }

    /// Whether this is `0.0`.
    #[inline]
    pub fn is_positive_zero(self) -> bool {
        self.is_zero() && !self.is_sign_negative()
    }

    /// Whether this is `-0.0`.
    #[inline]
    pub fn is_negative_zero(self) -> bool {
        self.is_zero() && self.is_sign_negative()
    }

    /// Whether this is `1.0`.
    #[inline]
    pub fn is_one(self) -> bool {
        self == Self::one(self.format)
    }

    /// Whether this is neither infinite nor a NaN.
    #[inline]
    pub fn is_finite(self) -> bool {
        matches!(self.class(), Class::Zero | Class::Number { .. })
    }

    /// Whether this is an infinity of either sign.
    #[inline]
    pub fn is_infinite(self) -> bool {
        self.class() == Class::Infinite
    }

    /// Whether this is a NaN.
    #[inline]
    pub fn is_nan(self) -> bool {
        self.class() == Class::Nan
    }

    /// Whether this is a signaling NaN. Only formats with infinities have those.
    pub fn is_signaling(self) -> bool {
        self.is_nan() && self != self.quieted()
    }

    /// Whether the sign is minus, as it can be for a zero or a NaN. The only NaN of a format
    /// counts as positive.
    #[inline]
    pub fn is_sign_negative(self) -> bool {
        let sign = self.format.sign_mask();
        self.bits() & sign != 0 && (self.bits() != sign || self.format.has_negative_zero())
    }
}

impl From<f32> for Float {
    #[inline]
    fn from(value: f32) -> Self {
        Self::new(FloatFormat::F32, value.to_bits().into())
    }
}

impl From<f64> for Float {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(FloatFormat::F64, value.to_bits().into())
    }
}
