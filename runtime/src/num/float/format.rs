//! The float formats, and how each lays out its bits.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::Float;

/// The format of one of MLIR's builtin float types.
///
/// In the names, `E` and `M` count the exponent and fraction bits, `FN` means no infinities, `UZ`
/// no negative zero, and `U` no sign. `Display` writes the type's keyword.
///
/// ```
/// use attrium::num::FloatFormat;
///
/// let format = FloatFormat::from_keyword("f8E4M3FN").unwrap();
/// assert_eq!(format.width(), 8);
/// assert!(format.has_nan() && !format.has_infinity());
/// assert!(FloatFormat::F16.holds_all_of(format));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[non_exhaustive]
pub enum FloatFormat {
    /// `f4E2M1FN`: 4 bits, finite only.
    #[strum(serialize = "f4E2M1FN")]
    F4E2M1FN,
    /// `f6E2M3FN`: 6 bits, finite only, up to 7.5.
    #[strum(serialize = "f6E2M3FN")]
    F6E2M3FN,
    /// `f6E3M2FN`: 6 bits, finite only, up to 28.
    #[strum(serialize = "f6E3M2FN")]
    F6E3M2FN,
    /// `f8E3M4`: 8 bits by IEEE 754's conventions, up to 15.5.
    #[strum(serialize = "f8E3M4")]
    F8E3M4,
    /// `f8E4M3`: 8 bits by IEEE 754's conventions, up to 240.
    #[strum(serialize = "f8E4M3")]
    F8E4M3,
    /// `f8E4M3FN`: 8 bits with a NaN of each sign, up to 448.
    #[strum(serialize = "f8E4M3FN")]
    F8E4M3FN,
    /// `f8E4M3FNUZ`: 8 bits with one NaN and one zero, up to 240.
    #[strum(serialize = "f8E4M3FNUZ")]
    F8E4M3FNUZ,
    /// `f8E4M3B11FNUZ`: 8 bits with one NaN, one zero and an exponent bias of 11, up to 30.
    #[strum(serialize = "f8E4M3B11FNUZ")]
    F8E4M3B11FNUZ,
    /// `f8E5M2`: 8 bits by IEEE 754's conventions, up to 57344.
    #[strum(serialize = "f8E5M2")]
    F8E5M2,
    /// `f8E5M2FNUZ`: 8 bits with one NaN and one zero, up to 57344.
    #[strum(serialize = "f8E5M2FNUZ")]
    F8E5M2FNUZ,
    /// `f8E8M0FNU`: a power of two from 2<sup>-127</sup> to 2<sup>127</sup>, or NaN.
    #[strum(serialize = "f8E8M0FNU")]
    F8E8M0FNU,
    /// `bf16`: the high half of an `f32`.
    #[strum(serialize = "bf16")]
    BF16,
    /// `f16`: IEEE 754 binary16.
    #[strum(serialize = "f16")]
    F16,
    /// `tf32`: 19 bits, with the range of `f32` and the precision of `f16`.
    #[strum(serialize = "tf32")]
    TF32,
    /// `f32`: IEEE 754 binary32.
    #[strum(serialize = "f32")]
    F32,
    /// `f64`: IEEE 754 binary64.
    #[strum(serialize = "f64")]
    F64,
    /// `f80`: x87 extended precision.
    #[strum(serialize = "f80")]
    F80,
    /// `f128`: IEEE 754 binary128.
    #[strum(serialize = "f128")]
    F128,
}

/// Which bit patterns are not numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Specials {
    /// The highest exponent is for infinities and NaNs.
    Ieee,
    AllOnesIsNan,
    NegativeZeroIsNan,
    FiniteOnly,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub width: u32,
    /// The bits of the significand, its leading one included.
    pub precision: u32,
    /// The exponent of the least normal number.
    pub min_exponent: i32,
    pub specials: Specials,
}

impl FloatFormat {
    /// Every format, from narrowest to widest. `format as usize` is a format's index here.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    #[inline]
    pub(super) const fn layout(self) -> &'static Layout {
        const LAYOUTS: [Layout; FloatFormat::ALL.len()] = {
            let mut table = [FloatFormat::F32.describe(); FloatFormat::ALL.len()];
            let mut index = 0;
            while index < table.len() {
                table[index] = FloatFormat::ALL[index].describe();
                index += 1;
            }
            table
        };
        &LAYOUTS[self as usize]
    }

    const fn describe(self) -> Layout {
        let (width, precision, min_exponent, specials) = match self {
            Self::F4E2M1FN => (4, 2, 0, Specials::FiniteOnly),
            Self::F6E2M3FN => (6, 4, 0, Specials::FiniteOnly),
            Self::F6E3M2FN => (6, 3, -2, Specials::FiniteOnly),
            Self::F8E3M4 => (8, 5, -2, Specials::Ieee),
            Self::F8E4M3 => (8, 4, -6, Specials::Ieee),
            Self::F8E4M3FN => (8, 4, -6, Specials::AllOnesIsNan),
            Self::F8E4M3FNUZ => (8, 4, -7, Specials::NegativeZeroIsNan),
            Self::F8E4M3B11FNUZ => (8, 4, -10, Specials::NegativeZeroIsNan),
            Self::F8E5M2 => (8, 3, -14, Specials::Ieee),
            Self::F8E5M2FNUZ => (8, 3, -15, Specials::NegativeZeroIsNan),
            Self::F8E8M0FNU => (8, 1, -127, Specials::AllOnesIsNan),
            Self::BF16 => (16, 8, -126, Specials::Ieee),
            Self::F16 => (16, 11, -14, Specials::Ieee),
            Self::TF32 => (19, 11, -126, Specials::Ieee),
            Self::F32 => (32, 24, -126, Specials::Ieee),
            Self::F64 => (64, 53, -1022, Specials::Ieee),
            Self::F80 => (80, 64, -16382, Specials::Ieee),
            Self::F128 => (128, 113, -16382, Specials::Ieee),
        };
        Layout { width, precision, min_exponent, specials }
    }

    /// The format whose type MLIR spells `keyword`.
    pub fn from_keyword(keyword: &str) -> Option<Self> {
        // The common formats come last.
        Self::ALL.iter().copied().rfind(|format| format.keyword() == keyword)
    }

    /// MLIR's spelling of the type, such as `bf16`.
    pub fn keyword(self) -> &'static str {
        self.into()
    }

    /// The number of bits in a value: 19 for `tf32`.
    #[inline]
    pub const fn width(self) -> u32 {
        self.layout().width
    }

    /// The number of bits in the significand, its leading one included: 24 for `f32`.
    #[inline]
    pub const fn precision(self) -> u32 {
        self.layout().precision
    }

    /// Whether the format has infinities.
    #[inline]
    pub const fn has_infinity(self) -> bool {
        matches!(self.layout().specials, Specials::Ieee)
    }

    /// Whether the format has a NaN.
    #[inline]
    pub const fn has_nan(self) -> bool {
        !matches!(self.layout().specials, Specials::FiniteOnly)
    }

    /// Whether the format has negative numbers, as all but `f8E8M0FNU` do.
    #[inline]
    pub const fn has_sign(self) -> bool {
        !matches!(self, Self::F8E8M0FNU)
    }

    /// Whether the format has a zero, as all but `f8E8M0FNU` do.
    #[inline]
    pub const fn has_zero(self) -> bool {
        !matches!(self, Self::F8E8M0FNU)
    }

    /// Whether the format has a negative zero.
    #[inline]
    pub const fn has_negative_zero(self) -> bool {
        self.has_zero() && !matches!(self.layout().specials, Specials::NegativeZeroIsNan)
    }

    /// Whether every value of `other` is one of this format too.
    ///
    /// As in LLVM, a normal number must stay normal. So `f32` does not hold all of `f8E8M0FNU`,
    /// whose least value it has only as a subnormal.
    pub fn holds_all_of(self, other: Self) -> bool {
        let features = [Self::has_infinity, Self::has_nan, Self::has_zero, Self::has_negative_zero];
        self.precision() >= other.precision()
            && self.layout().min_exponent <= other.layout().min_exponent
            && features.iter().all(|has| has(self) || !has(other))
            && Float::largest(other).convert_exact(self).is_some()
    }
}

impl fmt::Display for FloatFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.keyword())
    }
}
