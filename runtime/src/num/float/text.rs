//! Floats as MLIR prints them.
//!
//! The first of three forms that reads back is used: six digits (`1.500000e+00`), the format's
//! full precision if that has a point (`3.14159274`), and the bits (`0x7FC00000`).

use std::fmt;
use std::io::Write as _;

use rustc_apfloat::Float as _;
use rustc_apfloat::ieee::Double;

use super::digits::{Binary, Decimal, POWERS_OF_TEN};
use super::{Float, FloatFormat};

const SHORT_DIGITS: u32 = 6;

/// The most zeros that the full form writes next to its digits rather than use an exponent.
const MAX_PADDING: i32 = 3;

/// The powers of ten that an `f64` holds exactly.
const EXACT_POWERS_OF_TEN: [f64; 23] = [
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20,
    1e21, 1e22,
];

/// The outcome of trying to write a float in decimal.
#[derive(PartialEq)]
pub(super) enum Attempt {
    Written,
    NeedsBits,
}

impl Float {
    /// Appends the literal that MLIR prints, and returns whether it is the bits in hex.
    ///
    /// MLIR 22 reads decimal literals through `f64`, and later releases do not. So a value that `f64`
    /// cannot hold is written as bits, which they all read alike.
    pub(crate) fn write(&self, out: &mut Vec<u8>) -> bool {
        let start = out.len();
        let attempt = self.write_fast(out).unwrap_or_else(|| {
            out.truncate(start);
            self.write_exact(out)
        });
        if attempt == Attempt::NeedsBits {
            out.truncate(start);
            append(out, format_args!("0x{:X}", self.bits()));
        }
        attempt == Attempt::NeedsBits
    }

    /// Writes what `write_exact` writes, without allocating, or gives up.
    #[inline]
    pub(super) fn write_fast(self, out: &mut Vec<u8>) -> Option<Attempt> {
        if self.format.width() > 64 {
            return None;
        }
        let value = self.to_f64();
        if !value.is_finite() {
            return Some(Attempt::NeedsBits);
        }
        if value.is_sign_negative() {
            out.push(b'-');
        }
        if value == 0.0 {
            out.extend_from_slice(b"0.000000e+00");
            return Some(Attempt::Written);
        }

        let binary = Binary::new(value)?;
        let short = binary.round(SHORT_DIGITS)?;
        if Self::from_f64(self.format, short.to_f64().copysign(value)) == self {
            let (text, length) = short.short_form();
            out.extend_from_slice(&text);
            out.truncate(out.len() - (text.len() - length));
            return Some(Attempt::Written);
        }
        let precision = self.format.full_digits();
        Some(binary.round(precision)?.write_full_form(precision, out))
    }

    pub(super) fn write_exact(self, out: &mut Vec<u8>) -> Attempt {
        let Some(double) = self.convert_exact(FloatFormat::F64).filter(|x| x.is_finite()) else {
            return Attempt::NeedsBits;
        };
        // The digits depend on the value and their number alone, not on the format.
        let double = Double::from_bits(double.bits());
        let mut text = format!("{double:#0$.1$}", 0, SHORT_DIGITS as usize);
        if self.format.read_decimal(&text) != Some(self) {
            text = format!("{double:0$.1$}", MAX_PADDING as usize, self.format.full_digits() as usize);
        }
        out.extend_from_slice(text.as_bytes());
        if text.contains('.') { Attempt::Written } else { Attempt::NeedsBits }
    }
}

impl FloatFormat {
    /// LLVM's count of the decimal digits that tell all values apart: 9 for `f32`, 17 for `f64`.
    #[inline]
    fn full_digits(self) -> u32 {
        2 + self.precision() * 59 / 196
    }
}

impl Decimal {
    /// The nearest `f64` to a number of at most six significant digits.
    #[inline]
    fn to_f64(self) -> f64 {
        match EXACT_POWERS_OF_TEN.get(self.exponent.unsigned_abs() as usize) {
            // Both operands are exact, so the result is rounded only once.
            Some(power) if self.exponent < 0 => self.digits as f64 / power,
            Some(power) => self.digits as f64 * power,
            None => {
                let (text, length) = self.short_form();
                let value = str::from_utf8(&text[..length]).ok().and_then(|text| text.parse().ok());
                value.expect("the short form is a float literal")
            }
        }
    }

    /// The text `d.ddddd0e+dd` of a number of at most six significant digits, and its length.
    #[inline]
    fn short_form(self) -> ([u8; 13], usize) {
        let places = self.digits.ilog10();
        let exponent = self.exponent + places as i32;
        let digits = (self.digits * POWERS_OF_TEN[(SHORT_DIGITS - places) as usize]) as u32;
        let digit = |number: u32, place: u32| b'0' + (number / POWERS_OF_TEN[place as usize] as u32 % 10) as u8;

        let mut text = *b"0.000000e+000";
        text[0] = digit(digits, 6);
        for place in 1..SHORT_DIGITS {
            text[7 - place as usize] = digit(digits, place);
        }
        if exponent < 0 {
            text[9] = b'-';
        }
        let (exponent, length) = match exponent.unsigned_abs() {
            two_digits @ ..100 => (two_digits * 10, 12),
            three_digits => (three_digits, 13),
        };
        text[10..].copy_from_slice(&[2, 1, 0].map(|place| digit(exponent, place)));
        (text, length)
    }

    #[inline]
    fn write_full_form(mut self, precision: u32, out: &mut Vec<u8>) -> Attempt {
        while self.digits.is_multiple_of(10) {
            self.digits /= 10;
            self.exponent += 1;
        }
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(self.digits).as_bytes();
        let whole_digits = digits.len() as i32 + self.exponent;
        let mut write_around_point = |whole: &[u8], fraction: &[u8]| {
            out.extend_from_slice(whole);
            out.push(b'.');
            out.extend_from_slice(fraction);
        };

        if (0..=MAX_PADDING).contains(&self.exponent) && whole_digits <= precision as i32 {
            // LLVM writes this one as an integer, which is no float literal.
            return Attempt::NeedsBits;
        } else if self.exponent < 0 && whole_digits > 0 {
            let (whole, fraction) = digits.split_at(whole_digits as usize);
            write_around_point(whole, fraction);
        } else if self.exponent < 0 && whole_digits > -MAX_PADDING {
            write_around_point(b"0", &b"00"[..-whole_digits as usize]);
            out.extend_from_slice(digits);
        } else {
            let (first, rest) = digits.split_at(1);
            write_around_point(first, if rest.is_empty() { b"0" } else { rest });
            out.extend_from_slice(if whole_digits > 0 { b"E+" } else { b"E-" });
            out.extend_from_slice(buffer.format((whole_digits - 1).unsigned_abs()).as_bytes());
        }
        Attempt::Written
    }
}

fn append(out: &mut Vec<u8>, text: fmt::Arguments<'_>) {
    out.write_fmt(text).expect("writing to a vector cannot fail");
}

impl fmt::Display for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

impl fmt::Debug for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : {}", self.format)
    }
}
