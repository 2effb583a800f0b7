//! Float arithmetic and comparison.
//!
//! `f80` and `f128` compute in `rustc_apfloat`, and every other format in the machine's `f64`.
//! Rounding that result again to a narrower format gives what rounding once would, because `f64`
//! has more than twice the precision and range of each (Figueroa's double-rounding theorem).
//! The bits of a NaN differ between machines, so they never come from one.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use rustc_apfloat::ieee::{Quad, X87DoubleExtended};

use super::{Float, FloatFormat};

#[derive(Clone, Copy)]
enum Operation {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
}

impl Operation {
    /// The result, unless it is a NaN.
    #[inline]
    fn native(self, lhs: Float, rhs: Float) -> Option<Float> {
        let (a, b) = (lhs.to_f64(), rhs.to_f64());
        let result = match self {
            Self::Add => a + b,
            Self::Sub => a - b,
            Self::Mul => a * b,
            Self::Div => a / b,
            Self::Rem => a % b,
        };
        (!result.is_nan()).then(|| Float::from_f64(lhs.format, result))
    }

    /// The result, unless it is a NaN.
    fn soft<F: rustc_apfloat::Float>(self, lhs: Float, rhs: Float) -> Option<Float> {
        let (a, b) = (F::from_bits(lhs.bits()), F::from_bits(rhs.bits()));
        let result = match self {
            Self::Add => a + b,
            Self::Sub => a - b,
            Self::Mul => a * b,
            Self::Div => a / b,
            Self::Rem => a.c_fmod(b),
        };
        (!result.value.is_nan()).then(|| Float::new(lhs.format, result.value.to_bits()))
    }

    /// The result, unless it is a NaN and the format has none.
    #[inline]
    fn apply(self, lhs: Float, rhs: Float) -> Option<Float> {
        let format = lhs.common_format(rhs);
        let number = match format {
            FloatFormat::F80 => self.soft::<X87DoubleExtended>(lhs, rhs),
            FloatFormat::F128 => self.soft::<Quad>(lhs, rhs),
            _ => self.native(lhs, rhs),
        };
        number.or_else(|| lhs.first_nan(rhs)).or_else(|| Float::nan(format))
    }
}

macro_rules! total_operators {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Float {
            type Output = Self;

            #[inline]
            fn $method(self, rhs: Self) -> Self {
                Operation::$name
                    .apply(self, rhs)
                    .expect("only an infinity or a NaN gives a NaN, and both imply a format with one")
            }
        }
    )*};
}

total_operators!(Add add, Sub sub, Mul mul);

impl Neg for Float {
    type Output = Self;

    /// Flips the sign, of a NaN too, where the format has the opposite value.
    #[inline]
    fn neg(self) -> Self {
        let format = self.format;
        if !format.has_sign() {
            Self::overflow(format, true)
        } else if self.magnitude() == 0 && !format.has_negative_zero() {
            self
        } else {
            Self::new(format, self.bits() ^ format.sign_mask())
        }
    }
}

impl Float {
    /// The quotient. `None` only for `0 / 0` in a format without a NaN.
    #[inline]
    pub fn checked_div(self, rhs: Self) -> Option<Self> {
        Operation::Div.apply(self, rhs)
    }

    /// The remainder with the sign of `self`, as C's `fmod`. `None` only for a divisor of zero in
    /// a format without a NaN.
    #[inline]
    pub fn checked_rem(self, rhs: Self) -> Option<Self> {
        Operation::Rem.apply(self, rhs)
    }

    /// The absolute value.
    pub fn abs(self) -> Self {
        if self.is_sign_negative() { -self } else { self }
    }

    /// Compares the numeric values: the zeros are equal, and a NaN is unordered.
    pub fn compare(self, rhs: Self) -> Option<Ordering> {
        self.common_format(rhs);
        if self.is_nan() || rhs.is_nan() {
            None
        } else if self.is_zero() && rhs.is_zero() {
            Some(Ordering::Equal)
        } else {
            Some(self.rank().cmp(&rhs.rank()))
        }
    }

    /// IEEE 754-2019 `maximum`: a NaN wins, and `-0.0` is less than `0.0`.
    pub fn maximum(self, rhs: Self) -> Self {
        self.common_format(rhs);
        self.first_nan(rhs).unwrap_or_else(|| std::cmp::max_by_key(self, rhs, |x| x.rank()))
    }

    /// IEEE 754-2019 `minimum`: a NaN wins, and `-0.0` is less than `0.0`.
    pub fn minimum(self, rhs: Self) -> Self {
        self.common_format(rhs);
        self.first_nan(rhs).unwrap_or_else(|| std::cmp::min_by_key(self, rhs, |x| x.rank()))
    }

    /// IEEE 754-2008 `maxNum`: a number wins over a quiet NaN, and `-0.0` is less than `0.0`.
    pub fn max_num(self, rhs: Self) -> Self {
        self.prefer_number(rhs).unwrap_or_else(|| self.maximum(rhs))
    }

    /// IEEE 754-2008 `minNum`: a number wins over a quiet NaN, and `-0.0` is less than `0.0`.
    pub fn min_num(self, rhs: Self) -> Self {
        self.prefer_number(rhs).unwrap_or_else(|| self.minimum(rhs))
    }

    /// The result of `maxNum` and `minNum`, if an operand is a NaN.
    fn prefer_number(self, rhs: Self) -> Option<Self> {
        self.common_format(rhs);
        match [self, rhs].into_iter().find(|operand| operand.is_signaling()) {
            Some(signaling) => Some(signaling.quieted()),
            None if self.is_nan() => Some(rhs),
            None => rhs.is_nan().then_some(self),
        }
    }

    fn first_nan(self, rhs: Self) -> Option<Self> {
        [self, rhs].into_iter().find(|operand| operand.is_nan()).map(Self::quieted)
    }

    /// A key that orders numbers and infinities, with `-0.0` below `0.0`.
    fn rank(self) -> i128 {
        let magnitude = self.magnitude() as i128;
        if self.is_sign_negative() { !magnitude } else { magnitude }
    }

    #[inline]
    fn common_format(self, rhs: Self) -> FloatFormat {
        assert!(self.format == rhs.format, "the floats have different formats");
        self.format
    }
}
