//! Integers to and from digits.

use std::fmt;

use num_bigint::{BigInt, BigUint};

use super::{Int, Repr};

/// Longer runs of digits are read in halves, since reading them one by one is quadratic.
const SPLIT_ABOVE_DIGITS: usize = 2048;

impl Int {
    /// Reads an unsigned number, giving it the least width that holds it: 0 bits for zero.
    ///
    /// The caller has checked that `digits` are ASCII digits of `radix`, and bounds their number.
    #[inline]
    pub(crate) fn from_digits(digits: &[u8], radix: u32) -> Self {
        let word = digits.iter().try_fold(0u64, |value, &digit| {
            let digit = char::from(digit).to_digit(radix)?;
            value.checked_mul(radix.into())?.checked_add(digit.into())
        });
        match word {
            Some(value) => Self::from_u64(u64::BITS - value.leading_zeros(), value),
            None => {
                let value = read_big(digits, radix);
                Self::from_big(value.bits() as u32, value.into())
            }
        }
    }

    /// Appends the signed or the unsigned value in decimal.
    #[inline]
    pub(crate) fn write_decimal(&self, signed: bool, out: &mut Vec<u8>) {
        let mut buffer = itoa::Buffer::new();
        if signed && let Some(value) = self.to_i64() {
            out.extend_from_slice(buffer.format(value).as_bytes());
        } else if !signed && let Some(value) = self.to_u64() {
            out.extend_from_slice(buffer.format(value).as_bytes());
        } else {
            self.write_big_decimal(signed, out);
        }
    }

    fn write_big_decimal(&self, signed: bool, out: &mut Vec<u8>) {
        let value: BigInt = if signed { self.to_signed_big() } else { self.to_unsigned_big() };
        out.extend_from_slice(value.to_str_radix(10).as_bytes());
    }
}

fn read_big(digits: &[u8], radix: u32) -> BigUint {
    let zeros = digits.iter().take_while(|&&digit| digit == b'0').count();
    let digits = &digits[zeros.min(digits.len() - 1)..];
    if digits.len() <= SPLIT_ABOVE_DIGITS || radix.is_power_of_two() {
        return BigUint::parse_bytes(digits, radix).expect("the caller checked the digits");
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    read_big(high, radix) * BigUint::from(radix).pow(low.len() as u32) + read_big(low, radix)
}

impl fmt::Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small { value, .. } => value.fmt(f),
            Repr::Large { value, .. } => value.fmt(f),
        }
    }
}

impl fmt::Debug for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : i{}", self.width())
    }
}
