//! Numbers and runs of bytes, read from a part of the file.

use std::fmt::Display;
use std::ops::Range;

use attrium::{Error, Result};

use crate::format::{PADDING, section};

/// A place in a part of the file. Positions count from the start of the whole file.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor<'f> {
    /// The file, up to the end of the part.
    bytes: &'f [u8],
    position: usize,
}

/// An error at an offset of the file.
#[cold]
pub(super) fn error_at(position: usize, message: impl Display) -> Error {
    Error::new(message).at(position..position)
}

impl<'f> Cursor<'f> {
    /// A cursor on a range, which has to be in the file.
    #[inline]
    pub(super) fn new(file: &'f [u8], range: Range<usize>) -> Self {
        Self { bytes: &file[..range.end], position: range.start }
    }

    #[inline]
    pub(super) fn position(&self) -> usize {
        self.position
    }

    /// What is left to read.
    #[inline]
    pub(super) fn range(&self) -> Range<usize> {
        self.position..self.bytes.len()
    }

    #[inline]
    pub(super) fn rest(&self) -> &'f [u8] {
        &self.bytes[self.position..]
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.position == self.bytes.len()
    }

    #[cold]
    pub(super) fn error(&self, message: impl Display) -> Error {
        error_at(self.position, message)
    }

    /// Checks that nothing is left of the part, which is `noun`.
    #[inline]
    pub(super) fn finish(&self, noun: &str) -> Result<()> {
        match self.rest().len() {
            0 => Ok(()),
            left => Err(self.error(format_args!("{left} bytes are left over at the end of {noun}"))),
        }
    }

    #[inline]
    pub(super) fn byte(&mut self) -> Result<u8> {
        self.bytes(1).map(|bytes| bytes[0])
    }

    #[inline]
    pub(super) fn bytes(&mut self, len: u64) -> Result<&'f [u8]> {
        let Some(bytes) = usize::try_from(len).ok().and_then(|len| self.rest().get(..len)) else {
            return Err(self.cut_short(len));
        };
        self.position += bytes.len();
        Ok(bytes)
    }

    #[cold]
    fn cut_short(&self, len: u64) -> Error {
        self.error(format_args!("the data is cut short: {} of {len} bytes are there", self.rest().len()))
    }

    /// Takes the next `len` bytes as a part of their own.
    #[inline]
    pub(super) fn part(&mut self, len: u64) -> Result<Self> {
        let start = self.position;
        self.bytes(len).map(|_| Self::new(self.bytes, start..self.position))
    }

    #[inline(always)]
    pub(super) fn number(&mut self) -> Result<u64> {
        match *self.rest() {
            [first, ..] if first & 1 == 1 => {
                self.position += 1;
                Ok(u64::from(first >> 1))
            }
            [first, second, ..] if first & 2 == 2 => {
                self.position += 2;
                Ok(u64::from(u16::from_le_bytes([first, second]) >> 2))
            }
            _ => self.long_number(),
        }
    }

    /// The trailing zeros of the first byte count the bytes after it.
    fn long_number(&mut self) -> Result<u64> {
        let first = self.byte()?;
        let following = first.trailing_zeros();
        let high = self.bytes(following.into())?.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (following + 1) })
    }

    /// A number, which has a flag in its low bit if `has_flag`.
    #[inline]
    pub(super) fn flagged_if(&mut self, has_flag: bool) -> Result<(u64, Option<bool>)> {
        self.number().map(|number| if has_flag { (number >> 1, Some(number & 1 == 1)) } else { (number, None) })
    }

    #[inline]
    pub(super) fn flagged(&mut self) -> Result<(u64, bool)> {
        self.number().map(|number| (number >> 1, number & 1 == 1))
    }

    /// The number of items that follow, each of at least a byte.
    #[inline]
    pub(super) fn count(&mut self, noun: &str) -> Result<usize> {
        let (start, count) = (self.position, self.number()?);
        let left = self.rest().len();
        if count > left as u64 {
            return Err(error_at(start, format_args!("{left} bytes cannot hold {count} {noun}")));
        }
        Ok(count as usize)
    }

    /// An index into a table of `len` items.
    #[inline]
    pub(super) fn index(&mut self, len: usize, noun: &str) -> Result<usize> {
        let start = self.position;
        check_index(self.number()?, len, noun, start)
    }

    /// Skips the padding up to a multiple of `alignment`.
    pub(super) fn align(&mut self, alignment: u64) -> Result<()> {
        if !alignment.is_power_of_two() {
            return Err(self.error(format_args!("the alignment {alignment} is not a power of two")));
        }
        let start = self.position;
        match self.bytes((start as u64).wrapping_neg() % alignment)?.iter().position(|&byte| byte != PADDING) {
            Some(stray) => Err(error_at(start + stray, "expected padding")),
            None => Ok(()),
        }
    }

    /// A section's id and its data.
    pub(super) fn section(&mut self) -> Result<(u8, Self)> {
        let (id, len) = (self.byte()?, self.number()?);
        if id & section::ALIGNED != 0 {
            let alignment = self.number()?;
            self.align(alignment)?;
        }
        Ok((id & !section::ALIGNED, self.part(len)?))
    }
}

/// Checks an index that was read at `position`.
#[inline]
pub(super) fn check_index(index: u64, len: usize, noun: &str, position: usize) -> Result<usize> {
    if index < len as u64 {
        Ok(index as usize)
    } else {
        Err(error_at(position, format_args!("{noun} {index} is out of range: there are {len}")))
    }
}
