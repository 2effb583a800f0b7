//! Parsing numbers, strings and symbol names.

use bstr::BStr;

use super::Parser;
use super::lexer::count_digits;
use crate::num::{Float, FloatFormat, Int};
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NumberForm {
    Decimal,
    Hex,
    Float,
}

/// A number whose type is not known yet.
#[derive(Clone, Copy)]
pub(crate) struct Number<'a> {
    pub(crate) negative: bool,
    pub(crate) form: NumberForm,
    /// The token, without its sign or `0x`.
    pub(crate) digits: &'a [u8],
}

/// The form and length of the number that `text` starts with.
#[inline]
pub(super) fn scan_number(text: &[u8]) -> (NumberForm, usize) {
    if let [b'0', b'x', first, rest @ ..] = text
        && first.is_ascii_hexdigit()
    {
        return (NumberForm::Hex, 3 + rest.iter().take_while(|byte| byte.is_ascii_hexdigit()).count());
    }
    let mut len = count_digits(text);
    if text.get(len) != Some(&b'.') {
        return (NumberForm::Decimal, len);
    }
    len += 1 + count_digits(&text[len + 1..]);
    let marker = match text[len..] {
        [b'e' | b'E', b'0'..=b'9', ..] => 1,
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => 2,
        _ => return (NumberForm::Float, len),
    };
    (NumberForm::Float, len + marker + count_digits(&text[len + marker..]))
}

/// The value and length of the number that `text` starts with, if it is a short decimal integer.
#[inline]
fn short_decimal(text: &[u8]) -> Option<(u64, usize)> {
    let mut value = 0;
    for (len, &byte) in text.iter().take(19).enumerate() {
        match byte {
            b'0'..=b'9' => value = value * 10 + u64::from(byte - b'0'),
            b'.' | b'x' => return None,
            _ => return (len > 0).then_some((value, len)),
        }
    }
    None
}

impl Number<'_> {
    fn radix(self) -> u32 {
        if self.form == NumberForm::Hex { 16 } else { 10 }
    }

    /// The magnitude of an integer, if it fits 128 bits.
    #[inline]
    pub(crate) fn magnitude(self) -> Option<u128> {
        if self.form == NumberForm::Decimal && self.digits.len() <= 19 {
            return Some(self.digits.iter().fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0')).into());
        }
        u128::from_str_radix(str::from_utf8(self.digits).ok()?, self.radix()).ok()
    }

    /// The magnitude of an integer, at the least width that holds it.
    pub(crate) fn big_magnitude(self) -> Int {
        Int::from_digits(self.digits, self.radix())
    }

    /// The float that the number means: a decimal is rounded, and a hex integer gives bits.
    #[inline]
    pub(crate) fn to_float(self, format: FloatFormat) -> Result<Float> {
        match self.form {
            NumberForm::Float => {
                let text = str::from_utf8(self.digits).map_err(Error::new)?;
                if format.width() > 64 {
                    let signed = [if self.negative { "-" } else { "" }, text].concat();
                    return format.read_decimal(&signed).ok_or_else(|| Error::new("invalid float literal"));
                }
                let magnitude: f64 = text.parse().map_err(Error::new)?;
                let is_signed = self.negative && format.has_sign();
                crate::ensure!(is_signed == self.negative || magnitude == 0.0, "`{format}` has no negative values");
                Ok(Float::from_f64(format, if is_signed { -magnitude } else { magnitude }))
            }
            NumberForm::Decimal => Err(Error::new(
                "unexpected decimal integer literal for a floating point value; add a trailing dot to make it a float",
            )),
            NumberForm::Hex if self.negative => {
                Err(Error::new("hexadecimal float literal should not have a leading minus"))
            }
            NumberForm::Hex => self
                .magnitude()
                .filter(|bits| u128::BITS - bits.leading_zeros() <= format.width())
                .map(|bits| Float::from_bits(format, bits))
                .ok_or_else(|| Error::new("hexadecimal float constant out of range for type")),
        }
    }
}

impl<'c> Parser<'c> {
    /// A number with its sign. `expected` names it in the error if there is none.
    #[inline]
    pub(crate) fn number(&mut self, expected: &str) -> Result<Number<'c>> {
        let negative = self.lexer.eat(b"-");
        if !self.lexer.byte().is_ascii_digit() {
            return Err(self.expected(expected));
        }
        let rest = self.lexer.rest();
        let (form, len) = scan_number(rest);
        if len > self.limits.digits {
            return Err(self.error(self.limits.too_many_digits("this number")));
        }
        self.lexer.advance(len);
        Ok(Number { negative, form, digits: &rest[if form == NumberForm::Hex { 2 } else { 0 }..len] })
    }

    /// An integer of any size, with its sign.
    #[inline]
    pub(crate) fn whole_number(&mut self) -> Result<Number<'c>> {
        let start = self.lexer;
        let number = self.number("integer value")?;
        if number.form == NumberForm::Float {
            self.lexer = start;
            return Err(self.expected("integer value"));
        }
        Ok(number)
    }

    /// An integer that must fit `T`.
    #[inline]
    pub(crate) fn integer<T: TryFrom<u128> + TryFrom<i128>>(&mut self) -> Result<T> {
        let start = self.position();
        if let Some((value, len)) = short_decimal(self.lexer.rest())
            && len <= self.limits.digits
            && let Ok(value) = T::try_from(u128::from(value))
        {
            self.lexer.advance(len);
            return Ok(value);
        }
        let number = self.whole_number()?;
        let value = number.magnitude().and_then(|magnitude| match number.negative {
            true => T::try_from(0_i128.checked_sub_unsigned(magnitude)?).ok(),
            false => T::try_from(magnitude).ok(),
        });
        value.ok_or_else(|| {
            let problem = if number.negative { "too small" } else { "too large" };
            Error::new(format_args!("integer value {problem} for `{}`", std::any::type_name::<T>()))
                .at(self.span_from(start))
        })
    }

    /// Parses a quoted string, and resolves its escapes.
    ///
    /// # Errors
    ///
    /// If there is none, or it is malformed.
    #[inline]
    pub fn string(&mut self) -> Result<&'c BStr> {
        if self.lexer.byte() != b'"' {
            return Err(self.expected("string"));
        }
        let start = self.position();
        let (end, has_escapes) = scan_string(self.lexer.source(), start)?;
        let contents = &self.lexer.source()[start + 1..end - 1];
        self.lexer.seek(end);
        Ok(BStr::new(if has_escapes { unescape(self.scratch().slice(contents)) } else { contents }))
    }

    /// Parses a bare identifier or a quoted string.
    ///
    /// # Errors
    ///
    /// If there is neither.
    #[inline]
    pub fn keyword_or_string(&mut self) -> Result<&'c BStr> {
        match self.lexer.peek_keyword() {
            [] if self.lexer.byte() == b'"' => self.string(),
            [] => Err(self.expected("valid keyword or string")),
            keyword => {
                self.lexer.advance(keyword.len());
                Ok(BStr::new(keyword))
            }
        }
    }

    /// Parses `@name` or `@"name"`, and returns the name.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn symbol(&mut self) -> Result<&'c BStr> {
        match self.lexer.rest() {
            [b'@', next, ..] if *next == b'"' || super::lexer::starts_keyword(*next) => {
                self.lexer.advance(1);
                self.keyword_or_string()
            }
            [b'@', ..] => Err(self.error("@ identifier expected to start with letter or '_'")),
            _ => Err(self.expected("valid '@'-identifier for symbol name")),
        }
    }
}

/// The end of the string whose quote is at `start`, and whether it has escapes.
#[inline]
pub(crate) fn scan_string(source: &[u8], start: usize) -> Result<(usize, bool)> {
    let (mut position, mut has_escapes) = (start + 1, false);
    loop {
        position += plain_len(&source[position..]);
        let fault = match source[position..] {
            [b'"', ..] => return Ok((position + 1, has_escapes)),
            [b'\\', b'"' | b'\\' | b'n' | b't', ..] => None,
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => None,
            [b'\\', ..] => Some("unknown escape in string literal"),
            _ => Some("expected '\"' in string literal"),
        };
        if let Some(fault) = fault {
            return Err(Error::new(fault).at(position..position));
        }
        // The second digit of a hex escape is a plain character.
        position += 2;
        has_escapes = true;
    }
}

/// How many bytes come before the first quote, backslash or line break.
#[inline]
fn plain_len(text: &[u8]) -> usize {
    /// Up to this many words, a loop over them beats the call to a vectorised search.
    const SHORT: usize = 8;
    const ONES: u64 = u64::MAX / 0xFF;
    // Sets the top bit of the first byte that matches, and of no byte before it.
    let equal = |word: u64, byte: u8| {
        let difference = word ^ (ONES * u64::from(byte));
        difference.wrapping_sub(ONES) & !difference & (ONES * 0x80)
    };
    for (index, word) in text.as_chunks::<8>().0.iter().take(SHORT).enumerate() {
        let word = u64::from_le_bytes(*word);
        // With its low bit set, a line feed is a vertical tab.
        let found = equal(word, b'"') | equal(word, b'\\') | equal(word | ONES, 0x0B) | equal(word, 0x0C);
        if found != 0 {
            return index * 8 + found.trailing_zeros() as usize / 8;
        }
    }
    let len = memchr::memchr3(b'"', b'\\', b'\n', text).unwrap_or(text.len());
    memchr::memchr2(0x0B, 0x0C, &text[..len]).unwrap_or(len)
}

/// Resolves, in place, the escapes that `scan_string` has checked.
fn unescape(text: &mut [u8]) -> &[u8] {
    let nibble = |digit: u8| char::from(digit).to_digit(16).unwrap_or(0) as u8;
    let (mut read, mut written) = (0, 0);
    while read < text.len() {
        let (byte, len) = match text[read..] {
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', escaped @ (b'"' | b'\\'), ..] => (escaped, 2),
            [b'\\', high, low, ..] => (nibble(high) << 4 | nibble(low), 3),
            _ => (text[read], 1),
        };
        text[written] = byte;
        read += len;
        written += 1;
    }
    &text[..written]
}
