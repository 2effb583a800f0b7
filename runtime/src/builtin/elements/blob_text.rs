//! Blobs as the hex strings of a file's `{-# ... #-}` section.

use std::ops::Range;

use bstr::{BStr, BString};

use super::Blob;
use super::blob::placement;
use super::literal::{check_hex, decode_hex, hex_digits};
use super::resource::{ResourceEntry, parse_name, set_blob};
use crate::asm::{Parser, Printer};
use crate::error::excerpt;
use crate::storage::release;
use crate::{Context, Error, Result, bail};

/// A blob whose digits have been checked, and are still in the text.
pub(crate) struct PendingBlob {
    written: BString,
    name: BString,
    alignment: u32,
    digits: Range<usize>,
}

impl PendingBlob {
    /// Cuts a text into the digits of each of its blobs, which are in their order.
    pub(crate) fn digits_in<'t>(blobs: &[Self], mut text: &'t mut [u8]) -> Vec<&'t mut [u8]> {
        let mut offset = 0;
        let cut = |Self { digits, .. }: &Self| {
            let head;
            (head, text) = std::mem::take(&mut text).split_at_mut(digits.end - offset);
            &mut head[digits.start - std::mem::replace(&mut offset, digits.end)..]
        };
        blobs.iter().map(cut).collect()
    }

    /// The memory of the digits is given up as they are decoded.
    pub(crate) fn decode(&self, digits: &mut [u8]) -> Result<Blob> {
        const BATCH: usize = 8 << 20;
        /// The digits that are kept at each end, for an error message to show.
        const MARGIN: usize = 128;
        Blob::filled(digits.len() / 2, self.alignment, |memory| {
            for (digits, bytes) in digits.chunks_mut(2 * BATCH).zip(memory.chunks_mut(BATCH)) {
                decode_hex(digits, bytes)?;
                let inner = MARGIN..digits.len().saturating_sub(MARGIN);
                release(digits.get_mut(inner).unwrap_or_default());
            }
            Ok(())
        })
    }

    /// Gives the context the decoded blob.
    pub(crate) fn finish(self, ctx: &Context, blob: Blob) -> ResourceEntry {
        set_blob(ctx, self.name.as_ref(), blob.clone());
        ResourceEntry { name: self.written, blob }
    }
}

/// Parses one `name: "0x..."` of a file's `dialect_resources: { builtin: { ... } }`, and gives the
/// context its blob. The entry has the name as it is written. There is none if the blob is left pending.
pub(crate) fn parse_resource_entry(parser: &mut Parser<'_>) -> Result<Option<ResourceEntry>> {
    let (written, name) = parse_name(parser)?;
    parser.expect(":")?;
    if parser.builtin.resources.pending.is_none() {
        let blob = parse_blob(parser, written)?;
        set_blob(parser.context(), name, blob.clone());
        return Ok(Some(ResourceEntry { name: written.into(), blob }));
    }
    let (alignment, len) = parse_digits(parser, written, |alignment, digits| {
        placement(alignment).and_then(|_| check_hex(digits)).map(|()| (alignment, digits.len()))
    })?;
    let end = parser.lexer.token_end() - "\"".len();
    let blob = PendingBlob { written: written.into(), name: name.into(), alignment, digits: end - len..end };
    parser.builtin.resources.pending.get_or_insert_default().push(blob);
    Ok(None)
}

/// Parses the `"0x..."` of an entry.
pub(crate) fn parse_blob(parser: &mut Parser<'_>, key: &BStr) -> Result<Blob> {
    parse_digits(parser, key, |alignment, digits| {
        Blob::filled(digits.len() / 2, alignment, |memory| decode_hex(digits, memory))
    })
}

/// Parses a `"0x..."`, and gives `take` its alignment and the unchecked digits of its data.
fn parse_digits<T>(parser: &mut Parser<'_>, key: &BStr, take: impl FnOnce(u32, &[u8]) -> Result<T>) -> Result<T> {
    let start = parser.position();
    let taken = hex_digits(parser).and_then(|digits| {
        let mut alignment = [0; 4];
        let Some((head, data)) = digits.split_at_checked(2 * alignment.len()) else {
            bail!("its first 4 bytes must encode the alignment");
        };
        decode_hex(head, &mut alignment)?;
        take(u32::from_le_bytes(alignment), data)
    });
    taken.map_err(|error| {
        let message = format_args!("expected hex string blob for key '{}': {}", excerpt(key), error.message());
        Error::new(message).at(parser.span_from(start))
    })
}

/// Prints the `"0x..."` of an entry.
pub(crate) fn print_blob(printer: &mut Printer<'_>, blob: &Blob) {
    printer.text("\"0x").hex(&blob.alignment().to_le_bytes());
    printer.spell_out(blob.bytes(), |printer| printer.shared_hex(blob));
    printer.text("\"");
}
