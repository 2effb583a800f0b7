//! Long lists of small integers to and from decimal, several digits at a time.
//!
//! The lengths of the numbers in real data are unpredictable, so nothing here branches on one.

use std::ops::RangeInclusive;

use crate::num::POWERS_OF_TEN;

const ASCII_ZEROS: u128 = u128::from_le_bytes([b'0'; 16]);
const EIGHT_DIGITS: u64 = 100_000_000;

/// Reads entries of the form `-123, ` for as long as they are in `range`, and appends the low
/// `size` bytes of each under `mask`. Returns the length of their text and their number.
///
/// It stops before anything else, and so before a list's last entry and any error.
pub(super) fn read_integers(
    text: &[u8],
    range: RangeInclusive<i64>,
    mask: u64,
    size: usize,
    out: &mut Vec<u8>,
) -> (usize, usize) {
    let (mut position, mut count) = (0, 0);
    while let Some(window) = text[position..].first_chunk::<20>() {
        let sign = usize::from(window[0] == b'-');
        let digits = bytemuck::pod_read_unaligned::<u128>(&window[sign..sign + 16]) ^ ASCII_ZEROS;
        let len = (non_digits(digits).trailing_zeros() / 8) as usize;
        if len == 0 || window[sign + len..][..2] != *b", " {
            break;
        }
        let aligned = digits << (8 * (16 - len));
        let magnitude = (join_digits(aligned as u64) * EIGHT_DIGITS + join_digits((aligned >> 64) as u64)) as i64;
        let value = (magnitude ^ -(sign as i64)) + sign as i64;
        // `-0` is an error.
        if !range.contains(&value) || magnitude < sign as i64 {
            break;
        }
        let end = out.len() + size;
        out.extend_from_slice(&(value as u64 & mask).to_le_bytes());
        out.truncate(end);
        position += sign + len + 2;
        count += 1;
    }
    (position, count)
}

/// A word whose lowest set bit is in the first byte of `bytes` that is above 9.
#[inline]
fn non_digits(bytes: u128) -> u128 {
    (bytes | bytes.wrapping_add(u128::from_le_bytes([0x80 - 10; 16]))) & u128::from_le_bytes([0x80; 16])
}

/// The number whose eight digits are the bytes of a word, the most significant in the lowest.
#[inline]
fn join_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let quads = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    quads.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// The text of each number below 10,000, padded with zeros.
static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [[b'0'; 4]; 10_000];
    let mut number = 1;
    while number < table.len() {
        let [_, a, b, c] = table[number / 10];
        table[number] = [a, b, c, b'0' + (number % 10) as u8];
        number += 1;
    }
    table
};

/// Appends each value and `, `.
///
/// The entries are written from the last to the first, each padded to the type's full width, so
/// that the one before it overwrites the padding.
#[inline]
pub(super) fn write_integers<T: Copy + Into<i64>>(values: &[T], out: &mut Vec<u8>) {
    const DIGITS_END: usize = "-9223372036854775808".len();
    const LONGEST: usize = DIGITS_END + ", ".len();
    let groups = count_digits(u64::MAX >> (64 - 8 * size_of::<T>())).div_ceil(4);
    let start = out.len();
    out.resize(start + values.len() * LONGEST, 0);
    let text = &mut out[start..];
    let mut written_from = text.len();
    for &value in values.iter().rev() {
        let value: i64 = value.into();
        let entry = text[..written_from].last_chunk_mut::<LONGEST>().expect("there is room for the longest entries");
        entry[DIGITS_END..].copy_from_slice(b", ");
        let mut rest = value.unsigned_abs();
        for group in 1..groups + 1 {
            entry[DIGITS_END - 4 * group..][..4].copy_from_slice(&FOUR_DIGITS[(rest % 10_000) as usize]);
            rest /= 10_000;
        }
        let digits_start = DIGITS_END - count_digits(value.unsigned_abs());
        entry[digits_start - 1] = b'-';
        written_from -= LONGEST - digits_start + usize::from(value < 0);
    }
    out.drain(start..start + written_from);
}

/// `ilog10` branches on the size of its argument; this estimates from the bits, and corrects.
#[inline]
fn count_digits(number: u64) -> usize {
    // 1233 / 4096 is just below log10(2).
    let estimate = ((((number | 1).ilog2() + 1) * 1233) >> 12) as usize;
    estimate + usize::from(number | 1 >= POWERS_OF_TEN[estimate])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The numbers around each power of ten and of two, and each value of every lane.
    fn awkward_numbers() -> Vec<i64> {
        let powers = (0..19).map(|exponent| 10_i64.pow(exponent)).chain((0..63).map(|exponent| 1 << exponent));
        let around = powers.flat_map(|power| [power - 1, power, power + 1, -power, 1 - power]);
        around.chain((0..10_000).map(|lane| lane * 1_0001_0001_0001)).chain([i64::MIN, i64::MAX]).collect()
    }

    #[test]
    fn writes_what_display_writes() {
        let mut text = Vec::new();
        write_integers(&awkward_numbers(), &mut text);
        assert_eq!(
            String::from_utf8(text).unwrap(),
            awkward_numbers().iter().map(|value| format!("{value}, ")).collect::<String>()
        );
    }

    fn read(entry: &str) -> Option<i64> {
        let mut out = Vec::new();
        let (len, count) =
            read_integers(format!("{entry}, {:20}", "").as_bytes(), i64::MIN..=i64::MAX, u64::MAX, 8, &mut out);
        assert_eq!(len, count * (entry.len() + 2));
        out.try_into().ok().map(i64::from_le_bytes)
    }

    #[test]
    fn reads_up_to_sixteen_digits() {
        for value in awkward_numbers() {
            assert_eq!(read(&value.to_string()), (value.unsigned_abs() < 10_u64.pow(16)).then_some(value));
        }
    }

    #[test]
    fn leaves_every_other_entry() {
        for entry in ["", "-", "-0", "--1", "- 1", "0x1", "1.", "1:", "1/", "1é", "1 ", "true"] {
            assert_eq!(read(entry), None, "{entry}");
        }
    }
}
