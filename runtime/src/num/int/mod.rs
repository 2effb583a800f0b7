//! Fixed-width integers: representation, construction and inspection.

mod arithmetic;
#[cfg(test)]
mod tests;
mod text;

use num_bigint::{BigInt, Sign};

/// A two's-complement integer of a fixed width, like LLVM's `APInt`.
///
/// It has no signedness of its own: each operation that depends on one says so in its name.
/// Two integers are equal if their widths and bits are. `Display` writes signed decimal.
///
/// Up to 64 bits nothing allocates. At any width, a value whose signed reading fits an `i64` is
/// stored inline.
///
/// # Panics
///
/// An operation on two integers panics if their widths differ, except for a shift.
///
/// # Examples
///
/// ```
/// use attrium::num::Int;
///
/// let byte = Int::from_u64(8, 255);
/// assert_eq!(byte.to_i64(), Some(-1));
/// assert_eq!(byte.to_u64(), Some(255));
/// assert_eq!(byte.zero_extend(200).to_string(), "255");
/// assert!(byte.wrapping_add(&Int::one(8)).is_zero());
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Int(Repr);

/// The signed reading of the bits. `Large` never holds what fits `Small`, so each integer has one
/// representation. The width is repeated so that it shares a word with the tag.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small { width: u32, value: i64 },
    Large { width: u32, value: Box<BigInt> },
}

impl Int {
    /// The width of MLIR's widest integer type.
    pub const MAX_WIDTH: u32 = (1 << 24) - 1;

    /// Sign-extends or truncates `value` to `width` bits.
    #[inline]
    pub const fn from_i64(width: u32, value: i64) -> Self {
        let value = match width {
            0 => 0,
            1..64 => value << (64 - width) >> (64 - width),
            _ => value,
        };
        Self(Repr::Small { width, value })
    }

    /// Zero-extends or truncates `value` to `width` bits.
    #[inline]
    pub fn from_u64(width: u32, value: u64) -> Self {
        Self::from_u128(width, value.into())
    }

    /// Sign-extends or truncates `value` to `width` bits.
    #[inline]
    pub fn from_i128(width: u32, value: i128) -> Self {
        if width <= 64 || i64::try_from(value).is_ok() {
            Self::from_i64(width, value as i64)
        } else {
            Self::from_big(width, value.into())
        }
    }

    /// Zero-extends or truncates `value` to `width` bits.
    #[inline]
    pub fn from_u128(width: u32, value: u128) -> Self {
        if width <= 64 || i64::try_from(value).is_ok() {
            Self::from_i64(width, value as i64)
        } else {
            Self::from_big(width, value.into())
        }
    }

    /// The one-bit integer for `value`.
    #[inline]
    pub const fn from_bool(value: bool) -> Self {
        Self::from_i64(1, value as i64)
    }

    /// Zero-extends or truncates little-endian `bytes` to `width` bits.
    #[inline]
    pub fn from_le_bytes(width: u32, bytes: &[u8]) -> Self {
        if width > 64 {
            return Self::from_big(width, BigInt::from_bytes_le(Sign::Plus, bytes));
        }
        let low = bytes.iter().take(8).rfold(0, |low, &byte| low << 8 | i64::from(byte));
        Self::from_i64(width, low)
    }

    /// Zero.
    #[inline]
    pub const fn zero(width: u32) -> Self {
        Self::from_i64(width, 0)
    }

    /// One.
    #[inline]
    pub const fn one(width: u32) -> Self {
        Self::from_i64(width, 1)
    }

    /// The integer with every bit set: -1, and the unsigned maximum.
    #[inline]
    pub const fn all_ones(width: u32) -> Self {
        Self::from_i64(width, -1)
    }

    /// The least signed value.
    pub fn signed_min(width: u32) -> Self {
        Self::all_ones(width).shift_left(width.saturating_sub(1))
    }

    /// The greatest signed value.
    pub fn signed_max(width: u32) -> Self {
        !Self::signed_min(width)
    }

    /// The number of bits.
    #[inline]
    pub const fn width(&self) -> u32 {
        match self.0 {
            Repr::Small { width, .. } | Repr::Large { width, .. } => width,
        }
    }

    /// The signed value, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Small { value, .. } => Some(value),
            Repr::Large { .. } => None,
        }
    }

    /// The unsigned value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        (self.width() <= 64 || self.unsigned_bits() <= 64).then(|| self.low_u64())
    }

    /// The signed value, if it fits.
    #[inline]
    pub fn to_i128(&self) -> Option<i128> {
        match &self.0 {
            Repr::Small { value, .. } => Some((*value).into()),
            Repr::Large { value, .. } => i128::try_from(&**value).ok(),
        }
    }

    /// The unsigned value, if it fits.
    #[inline]
    pub fn to_u128(&self) -> Option<u128> {
        match self.to_u64() {
            Some(value) => Some(value.into()),
            None if self.unsigned_bits() > 128 => None,
            None => u128::try_from(self.to_unsigned_big()).ok(),
        }
    }

    /// The low 64 bits, zero-extended if there are fewer.
    #[inline]
    pub fn low_u64(&self) -> u64 {
        match &self.0 {
            Repr::Small { width, value } => *value as u64 & !u64::MAX.unbounded_shl(*width),
            Repr::Large { value, .. } => {
                let low = value.iter_u64_digits().next().unwrap_or(0);
                if self.is_negative() { low.wrapping_neg() } else { low }
            }
        }
    }

    /// Appends the bits as `width.div_ceil(8)` little-endian bytes, padded with zero bits.
    #[inline]
    pub fn write_le_bytes(&self, out: &mut Vec<u8>) {
        if self.width() > 64 {
            return self.write_wide_le_bytes(out);
        }
        // A copy of fixed size is one store, where one of variable size is a call.
        let end = out.len() + self.width().div_ceil(8) as usize;
        out.extend_from_slice(&self.low_u64().to_le_bytes());
        out.truncate(end);
    }

    fn write_wide_le_bytes(&self, out: &mut Vec<u8>) {
        let length = self.width().div_ceil(8);
        let end = out.len() + length as usize;
        match &self.0 {
            Repr::Small { value, .. } => out.extend_from_slice(&value.to_le_bytes()),
            Repr::Large { value, .. } => out.extend_from_slice(&value.to_signed_bytes_le()),
        }
        out.resize(end, if self.is_negative() { 0xFF } else { 0 });
        out[end - 1] &= 0xFF >> (length * 8 - self.width());
    }

    /// Whether no bit is set.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.to_i64() == Some(0)
    }

    /// Whether the unsigned value is 1.
    #[inline]
    pub fn is_one(&self) -> bool {
        self.to_u64() == Some(1)
    }

    /// Whether every bit is set.
    #[inline]
    pub fn is_all_ones(&self) -> bool {
        self.to_i64() == Some(-1) || self.width() == 0
    }

    /// Whether the top bit is set.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small { value, .. } => *value < 0,
            Repr::Large { value, .. } => value.sign() == Sign::Minus,
        }
    }

    /// Whether this is the least signed value of its width.
    #[inline]
    pub fn is_signed_min(&self) -> bool {
        self.trailing_zeros() == self.width().saturating_sub(1)
    }

    /// Whether this is the greatest signed value of its width.
    #[inline]
    pub fn is_signed_max(&self) -> bool {
        (!self).is_signed_min()
    }

    /// The least width that holds the signed value: 0 for zero, 1 for -1, 2 for one.
    #[inline]
    pub fn signed_bits(&self) -> u32 {
        match &self.0 {
            Repr::Small { value: 0, .. } => 0,
            Repr::Small { value, .. } => 65 - (value ^ (value >> 63)).leading_zeros(),
            Repr::Large { value, .. } => signed_bits_of(value) as u32,
        }
    }

    /// The least width that holds the unsigned value: 0 for zero.
    #[inline]
    pub fn unsigned_bits(&self) -> u32 {
        if self.is_negative() { self.width() } else { self.signed_bits().saturating_sub(1) }
    }

    /// The number of clear bits above the highest set bit.
    #[inline]
    pub fn leading_zeros(&self) -> u32 {
        self.width() - self.unsigned_bits()
    }

    /// The number of clear bits below the lowest set bit: the width, for zero.
    #[inline]
    pub fn trailing_zeros(&self) -> u32 {
        match &self.0 {
            Repr::Small { width, value: 0 } => *width,
            Repr::Small { value, .. } => value.trailing_zeros(),
            Repr::Large { width, value } => value.trailing_zeros().map_or(*width, |n| n as u32),
        }
    }

    /// The number of set bits below the lowest clear bit.
    #[inline]
    pub fn trailing_ones(&self) -> u32 {
        (!self).trailing_zeros()
    }

    /// The number of set bits.
    pub fn count_ones(&self) -> u32 {
        match &self.0 {
            _ if self.is_negative() => self.width() - (!self).count_ones(),
            Repr::Small { value, .. } => value.count_ones(),
            Repr::Large { value, .. } => value.magnitude().count_ones() as u32,
        }
    }

    /// Sign-extends or truncates to `width` bits.
    #[inline]
    pub fn signed_resize(&self, width: u32) -> Self {
        match self.0 {
            Repr::Small { value, .. } => Self::from_i64(width, value),
            Repr::Large { .. } => Self::from_big(width, self.to_signed_big()),
        }
    }

    /// Zero-extends or truncates to `width` bits.
    #[inline]
    pub fn unsigned_resize(&self, width: u32) -> Self {
        if self.width() <= 64 {
            Self::from_u64(width, self.low_u64())
        } else if width <= self.width() || !self.is_negative() {
            self.signed_resize(width)
        } else {
            Self::from_big(width, self.to_unsigned_big())
        }
    }

    /// Widens to `width` bits, keeping the signed value.
    ///
    /// # Panics
    ///
    /// If `width` is less than the current width.
    #[inline]
    #[track_caller]
    pub fn sign_extend(&self, width: u32) -> Self {
        assert!(width >= self.width(), "cannot extend an integer to fewer bits");
        self.signed_resize(width)
    }

    /// Widens to `width` bits, keeping the unsigned value.
    ///
    /// # Panics
    ///
    /// If `width` is less than the current width.
    #[inline]
    #[track_caller]
    pub fn zero_extend(&self, width: u32) -> Self {
        assert!(width >= self.width(), "cannot extend an integer to fewer bits");
        self.unsigned_resize(width)
    }

    /// Keeps the low `width` bits.
    ///
    /// # Panics
    ///
    /// If `width` is more than the current width.
    #[inline]
    #[track_caller]
    pub fn truncate(&self, width: u32) -> Self {
        assert!(width <= self.width(), "cannot truncate an integer to more bits");
        self.signed_resize(width)
    }

    /// Reduces `value` modulo `2^width`.
    fn from_big(width: u32, mut value: BigInt) -> Self {
        if signed_bits_of(&value) > u64::from(width) {
            let modulus = BigInt::from(1) << width;
            value &= &modulus - 1;
            if width > 0 && value.bit(u64::from(width - 1)) {
                value -= modulus;
            }
        }
        match i64::try_from(&value) {
            Ok(value) => Self(Repr::Small { width, value }),
            Err(_) => Self(Repr::Large { width, value: Box::new(value) }),
        }
    }

    fn to_signed_big(&self) -> BigInt {
        match &self.0 {
            Repr::Small { value, .. } => (*value).into(),
            Repr::Large { value, .. } => (**value).clone(),
        }
    }

    fn to_unsigned_big(&self) -> BigInt {
        let signed = self.to_signed_big();
        if self.is_negative() { signed + (BigInt::from(1) << self.width()) } else { signed }
    }
}

impl From<bool> for Int {
    #[inline]
    fn from(value: bool) -> Self {
        Self::from_bool(value)
    }
}

/// The least width that holds `value` in two's complement.
fn signed_bits_of(value: &BigInt) -> u64 {
    let bits = value.bits();
    match value.sign() {
        Sign::NoSign => 0,
        Sign::Minus if value.trailing_zeros() == Some(bits - 1) => bits,
        _ => bits + 1,
    }
}
