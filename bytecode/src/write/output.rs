//! Bytes on their way to a file. Large data is referred to, and not copied.

use attrium::builtin::Blob;

use crate::format::{PADDING, section};

/// Less data than this is cheaper to copy than to write by itself.
const LARGE: usize = 16 << 10;

#[derive(Default)]
pub(super) struct Output<'c> {
    bytes: Vec<u8>,
    /// Each with the position in `bytes` that it goes before.
    large: Vec<(usize, Large<'c>)>,
    large_len: usize,
}

enum Large<'c> {
    Borrowed(&'c [u8]),
    Shared(Blob),
}

impl Large<'_> {
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Borrowed(bytes) => bytes,
            Self::Shared(blob) => blob.bytes(),
        }
    }
}

/// The bytes of a number, and how many of them count.
pub(super) fn encode_number(number: u64) -> ([u8; 16], usize) {
    match (u64::BITS - number.leading_zeros()).div_ceil(7).max(1) {
        len @ ..=8 => (((u128::from(number) << 1 | 1) << (len - 1)).to_le_bytes(), len as usize),
        _ => ((u128::from(number) << 8).to_le_bytes(), 9),
    }
}

impl<'c> Output<'c> {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.bytes.len() + self.large_len
    }

    #[inline]
    pub(super) fn byte(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    #[inline]
    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    #[inline(always)]
    pub(super) fn number(&mut self, number: u64) {
        match number {
            ..0x80 => self.byte((number as u8) << 1 | 1),
            0x80..0x4000 => self.bytes(&((number as u16) << 2 | 2).to_le_bytes()),
            _ => self.long_number(number),
        }
    }

    fn long_number(&mut self, number: u64) {
        let ((bytes, len), start) = (encode_number(number), self.bytes.len());
        self.bytes(&bytes);
        self.bytes.truncate(start + len);
    }

    #[inline]
    pub(super) fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    #[inline]
    pub(super) fn flagged(&mut self, count: usize, flag: bool) {
        self.number((count as u64) << 1 | u64::from(flag));
    }

    pub(super) fn borrow(&mut self, bytes: &'c [u8]) {
        self.refer_to(Large::Borrowed(bytes));
    }

    pub(super) fn share(&mut self, blob: Blob) {
        self.refer_to(Large::Shared(blob));
    }

    fn refer_to(&mut self, data: Large<'c>) {
        if data.bytes().len() < LARGE {
            return self.bytes(data.bytes());
        }
        self.large_len += data.bytes().len();
        self.large.push((self.bytes.len(), data));
    }

    /// Puts the length of what follows `start` before it. Nothing large may have been added since.
    pub(super) fn prefix_length(&mut self, start: usize) {
        let (bytes, len) = encode_number((self.len() - start) as u64);
        let position = start - self.large_len;
        self.bytes.splice(position..position, bytes[..len].iter().copied());
    }

    pub(super) fn align(&mut self, alignment: u32) {
        let padding = self.len().next_multiple_of(alignment as usize) - self.len();
        self.bytes.resize(self.bytes.len() + padding, PADDING);
    }

    /// Adds a section, whose data starts at a multiple of `alignment`.
    pub(super) fn section(&mut self, id: u8, alignment: u32, data: Self) {
        self.byte(if alignment > 1 { id | section::ALIGNED } else { id });
        self.count(data.len());
        if alignment > 1 {
            self.number(alignment.into());
            self.align(alignment);
        }
        self.large.extend(data.large.into_iter().map(|(position, large)| (self.bytes.len() + position, large)));
        self.large_len += data.large_len;
        self.bytes(&data.bytes);
    }

    /// All the bytes, in order.
    pub(super) fn pieces(&self) -> impl Iterator<Item = &[u8]> {
        let last = self.large.last().map_or(0, |&(position, _)| position);
        let starts = [0].into_iter().chain(self.large.iter().map(|&(position, _)| position));
        let pairs = starts.zip(&self.large).flat_map(|(start, (end, large))| [&self.bytes[start..*end], large.bytes()]);
        pairs.chain([&self.bytes[last..]])
    }
}
