//! Integer arithmetic: on machine words up to 64 bits, on big integers beyond.

use std::cmp::Ordering;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use num_bigint::BigInt;

use super::{Int, Repr};

/// Applies an operator to the signed values of two integers and wraps the result. The operator
/// must not overflow an `i128` on two `i64`s.
macro_rules! signed {
    ($lhs:ident $op:tt $rhs:ident) => {{
        let width = $lhs.common_width($rhs);
        match ($lhs.to_i64(), $rhs.to_i64()) {
            (Some(a), Some(b)) => Int::from_i128(width, i128::from(a) $op i128::from(b)),
            _ => $lhs.combine_big($rhs, Int::to_signed_big, |a, b| a $op b),
        }
    }};
}

/// Applies a division operator to the unsigned values of two integers.
macro_rules! unsigned {
    ($lhs:ident $op:tt $rhs:ident) => {{
        let width = $lhs.common_width($rhs);
        match ($lhs.to_u64(), $rhs.to_u64()) {
            (Some(a), Some(b)) => Int::from_u64(width, a $op b),
            _ => $lhs.combine_big($rhs, Int::to_unsigned_big, |a, b| a $op b),
        }
    }};
}

impl Int {
    /// The sum, modulo `2^width`.
    #[inline]
    pub fn wrapping_add(&self, rhs: &Self) -> Self {
        signed!(self + rhs)
    }

    /// The difference, modulo `2^width`.
    #[inline]
    pub fn wrapping_sub(&self, rhs: &Self) -> Self {
        signed!(self - rhs)
    }

    /// The product, modulo `2^width`.
    #[inline]
    pub fn wrapping_mul(&self, rhs: &Self) -> Self {
        signed!(self * rhs)
    }

    /// The negation, modulo `2^width`.
    #[inline]
    pub fn wrapping_neg(&self) -> Self {
        Self::zero(self.width()).wrapping_sub(self)
    }

    /// The absolute value, which is exact if read as unsigned.
    #[inline]
    pub fn wrapping_abs(&self) -> Self {
        if self.is_negative() { self.wrapping_neg() } else { self.clone() }
    }

    /// The wrapped sum, and whether the signed sum overflowed.
    #[inline]
    pub fn overflowing_signed_add(&self, rhs: &Self) -> (Self, bool) {
        let sum = self.wrapping_add(rhs);
        let sign = self.is_negative();
        let overflowed = rhs.is_negative() == sign && sum.is_negative() != sign;
        (sum, overflowed)
    }

    /// The wrapped sum, and the carry out of the top bit.
    #[inline]
    pub fn overflowing_unsigned_add(&self, rhs: &Self) -> (Self, bool) {
        let sum = self.wrapping_add(rhs);
        let carried = sum.unsigned_cmp(self).is_lt();
        (sum, carried)
    }

    /// The high half of the signed product of twice the width.
    #[inline]
    pub fn signed_mul_high(&self, rhs: &Self) -> Self {
        let width = self.common_width(rhs);
        match (self.to_i64(), rhs.to_i64()) {
            (Some(a), Some(b)) => Self::from_i128(width, (i128::from(a) * i128::from(b)).unbounded_shr(width)),
            _ => self.combine_big(rhs, Self::to_signed_big, |a, b| (a * b) >> width),
        }
    }

    /// The high half of the unsigned product of twice the width.
    #[inline]
    pub fn unsigned_mul_high(&self, rhs: &Self) -> Self {
        // Reading a negative factor as unsigned adds `2^width` to it, and so the other factor to
        // the high half.
        let mut high = self.signed_mul_high(rhs);
        for (factor, other) in [(self, rhs), (rhs, self)] {
            if factor.is_negative() {
                high = high.wrapping_add(other);
            }
        }
        high
    }

    /// The signed quotient, rounded toward zero. `None` for a divisor of zero and for `MIN / -1`.
    #[inline]
    pub fn checked_signed_div(&self, rhs: &Self) -> Option<Self> {
        let overflows = rhs.is_all_ones() && self.is_signed_min();
        (!rhs.is_zero() && !overflows).then(|| signed!(self / rhs))
    }

    /// The signed quotient, rounded up. `None` for a divisor of zero and for `MIN / -1`.
    pub fn checked_signed_div_ceil(&self, rhs: &Self) -> Option<Self> {
        let quotient = self.checked_signed_div(rhs)?;
        let rounded_down = self.is_negative() == rhs.is_negative() && !self.is_product(&quotient, rhs);
        Some(quotient.offset(rounded_down.into()))
    }

    /// The signed quotient, rounded down. `None` for a divisor of zero and for `MIN / -1`.
    pub fn checked_signed_div_floor(&self, rhs: &Self) -> Option<Self> {
        let quotient = self.checked_signed_div(rhs)?;
        let rounded_up = self.is_negative() != rhs.is_negative() && !self.is_product(&quotient, rhs);
        Some(quotient.offset(-i64::from(rounded_up)))
    }

    /// The signed remainder, with the sign of `self`. `None` only for a divisor of zero:
    /// `MIN % -1` is 0.
    #[inline]
    pub fn checked_signed_rem(&self, rhs: &Self) -> Option<Self> {
        (!rhs.is_zero()).then(|| signed!(self % rhs))
    }

    /// The unsigned quotient, rounded down. `None` for a divisor of zero.
    #[inline]
    pub fn checked_unsigned_div(&self, rhs: &Self) -> Option<Self> {
        (!rhs.is_zero()).then(|| unsigned!(self / rhs))
    }

    /// The unsigned quotient, rounded up. `None` for a divisor of zero.
    pub fn checked_unsigned_div_ceil(&self, rhs: &Self) -> Option<Self> {
        let quotient = self.checked_unsigned_div(rhs)?;
        Some(quotient.offset((!self.is_product(&quotient, rhs)).into()))
    }

    /// The unsigned remainder. `None` for a divisor of zero.
    #[inline]
    pub fn checked_unsigned_rem(&self, rhs: &Self) -> Option<Self> {
        (!rhs.is_zero()).then(|| unsigned!(self % rhs))
    }

    /// Shifts left. `None` unless `amount`, read as unsigned, is less than the width.
    #[inline]
    pub fn checked_shl(&self, amount: &Self) -> Option<Self> {
        Some(self.shift_left(self.shift_amount(amount)?))
    }

    /// Shifts right, copying the sign bit. `None` unless `amount`, read as unsigned, is less than
    /// the width.
    #[inline]
    pub fn checked_signed_shr(&self, amount: &Self) -> Option<Self> {
        let amount = self.shift_amount(amount)?;
        Some(match &self.0 {
            Repr::Small { width, value } => Self::from_i64(*width, value.unbounded_shr(amount)),
            Repr::Large { width, value } => Self::from_big(*width, &**value >> amount),
        })
    }

    /// Shifts right, filling with zeros. `None` unless `amount`, read as unsigned, is less than
    /// the width.
    #[inline]
    pub fn checked_unsigned_shr(&self, amount: &Self) -> Option<Self> {
        Some(self.shift_right(self.shift_amount(amount)?))
    }

    /// Compares the signed values.
    #[inline]
    pub fn signed_cmp(&self, rhs: &Self) -> Ordering {
        self.common_width(rhs);
        match (self.to_i64(), rhs.to_i64()) {
            (Some(a), Some(b)) => a.cmp(&b),
            _ => self.to_signed_big().cmp(&rhs.to_signed_big()),
        }
    }

    /// Compares the unsigned values.
    #[inline]
    pub fn unsigned_cmp(&self, rhs: &Self) -> Ordering {
        self.is_negative().cmp(&rhs.is_negative()).then(self.signed_cmp(rhs))
    }

    /// Shifts left by any amount.
    #[inline]
    pub(in crate::num) fn shift_left(&self, amount: u32) -> Self {
        match self.0 {
            Repr::Small { width, value } if amount < 64 => Self::from_i128(width, i128::from(value) << amount),
            _ => Self::from_big(self.width(), self.to_signed_big() << amount),
        }
    }

    /// Shifts right by any amount, filling with zeros.
    #[inline]
    pub(in crate::num) fn shift_right(&self, amount: u32) -> Self {
        match self.to_u64() {
            Some(value) => Self::from_u64(self.width(), value.unbounded_shr(amount)),
            None => Self::from_big(self.width(), self.to_unsigned_big() >> amount),
        }
    }

    #[inline]
    fn shift_amount(&self, amount: &Self) -> Option<u32> {
        let amount = u32::try_from(amount.to_u64()?).ok()?;
        (amount < self.width()).then_some(amount)
    }

    fn is_product(&self, a: &Self, b: &Self) -> bool {
        a.wrapping_mul(b) == *self
    }

    fn offset(&self, step: i64) -> Self {
        self.wrapping_add(&Self::from_i64(self.width(), step))
    }

    #[inline]
    fn common_width(&self, rhs: &Self) -> u32 {
        assert!(self.width() == rhs.width(), "the integers have different widths");
        self.width()
    }

    /// Kept out of line so that the word-sized paths stay small enough to inline.
    #[inline(never)]
    fn combine_big(
        &self,
        rhs: &Self,
        read: fn(&Self) -> BigInt,
        combine: impl FnOnce(BigInt, BigInt) -> BigInt,
    ) -> Self {
        Self::from_big(self.width(), combine(read(self), read(rhs)))
    }
}

macro_rules! bit_operators {
    ($($name:ident $method:ident $op:tt),*) => {$(
        impl $name for &Int {
            type Output = Int;

            #[inline]
            fn $method(self, rhs: Self) -> Int {
                signed!(self $op rhs)
            }
        }

        impl $name for Int {
            type Output = Int;

            #[inline]
            fn $method(self, rhs: Self) -> Int {
                &self $op &rhs
            }
        }
    )*};
}

bit_operators!(BitAnd bitand &, BitOr bitor |, BitXor bitxor ^);

impl Not for &Int {
    type Output = Int;

    #[inline]
    fn not(self) -> Int {
        self ^ &Int::all_ones(self.width())
    }
}

impl Not for Int {
    type Output = Int;

    #[inline]
    fn not(self) -> Int {
        !&self
    }
}
