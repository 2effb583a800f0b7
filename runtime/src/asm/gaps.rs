//! Printed text that leaves out the hex digits of large data and other long pieces until it is written.
//!
//! Weights are nearly all of a model's text, at twice their own size. With gaps in their place, a
//! whole text is cheap to keep, so every error is known before the first byte reaches a file.

use std::borrow::Cow;
use std::{fmt, io};

use super::{Aliases, Printer};
use crate::Result;
use crate::builtin::Blob;

/// How many bytes become digits at a time. Their digits stay in the cache until they are written.
const BATCH: usize = 64 << 10;
/// Copying a shorter text takes less time than writing it by itself.
const SHORTEST_KEPT: usize = 16 << 10;

/// The data that a printer's buffer leaves out.
#[derive(Default)]
pub(crate) struct Gaps {
    is_allowed: bool,
    /// In the order of their positions in the buffer.
    gaps: Vec<(usize, Gap)>,
    len: usize,
}

enum Gap {
    Digits(Blob),
    Text(Vec<u8>),
}

impl Gaps {
    /// For a printer that ends with [`Printer::finish`].
    pub(crate) fn allowed() -> Self {
        Self { is_allowed: true, ..Self::default() }
    }

    /// How many bytes of text are left out.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Whether the buffer from `position` on is incomplete, and so cannot be copied.
    #[inline]
    pub(crate) fn has_any_after(&self, position: usize) -> bool {
        self.gaps.last().is_some_and(|&(last, _)| last > position)
    }

    /// Follows the text after `position` as it moves on by `distance`.
    pub(super) fn shift(&mut self, position: usize, distance: usize) {
        self.gaps.iter_mut().rev().take_while(|(at, _)| *at > position).for_each(|(at, _)| *at += distance);
    }
}

impl Printer<'_> {
    /// Prints two hex digits for each byte.
    pub(crate) fn hex(&mut self, bytes: &[u8]) {
        for batch in bytes.chunks(BATCH) {
            if self.is_exhausted() {
                break;
            }
            push_hex(batch, &mut self.out);
        }
    }

    /// Prints two hex digits for each byte, or leaves a gap for them.
    pub(crate) fn shared_hex(&mut self, blob: &Blob) {
        match self.aliases {
            Aliases::Collecting(_) => {}
            _ if self.gaps.is_allowed => {
                self.gaps.gaps.push((self.out.len(), Gap::Digits(blob.clone())));
                self.gaps.len += 2 * blob.bytes().len();
            }
            _ => self.hex(blob.bytes()),
        }
    }

    /// Whether [`owned_bytes`](Self::owned_bytes) keeps a text of some length as it is.
    pub(super) fn keeps(&self, len: usize) -> bool {
        self.gaps.is_allowed && len >= SHORTEST_KEPT
    }

    /// Prints some text, or leaves a gap for it to save a copy.
    pub(super) fn owned_bytes(&mut self, text: Vec<u8>) {
        if self.keeps(text.len()) {
            self.gaps.len += text.len();
            self.gaps.gaps.push((self.out.len(), Gap::Text(text)));
        } else {
            self.bytes(&text);
        }
    }

    /// The whole text, or why there is none.
    pub(crate) fn finish(self) -> Result<Printed> {
        if self.is_exhausted() { Err(self.too_long()) } else { Ok(Printed { text: self.out, gaps: self.gaps }) }
    }
}

fn push_hex(bytes: &[u8], out: &mut Vec<u8>) {
    let start = out.len();
    out.resize(start + 2 * bytes.len(), 0);
    const_hex::encode_to_slice_upper(bytes, &mut out[start..]).expect("there are two digits for each byte");
}

fn flush(pending: &mut Vec<u8>, out: &mut impl io::Write) -> io::Result<()> {
    out.write_all(pending).map(|()| pending.clear())
}

/// The text of a module, ready to be written. It may outlive the module and its context.
///
/// ```
/// use attrium::ir::{Module, PrintOptions};
///
/// let printed = Module::new(&attrium::Context::new()).print(&PrintOptions::default())?;
/// let mut file = Vec::new();
/// printed.write_to(&mut file)?;
/// assert_eq!((&file[..], printed.size()), (&b"module {\n}\n\n"[..], 12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Printed {
    text: Vec<u8>,
    gaps: Gaps,
}

impl Printed {
    /// How many bytes [`write_to`](Self::write_to) writes.
    pub fn size(&self) -> u64 {
        self.text.len() as u64 + self.gaps.len as u64
    }

    /// Writes the text, in pieces that need no further buffering.
    ///
    /// # Errors
    ///
    /// The first error of `out`.
    pub fn write_to(&self, mut out: impl io::Write) -> io::Result<()> {
        let (mut pending, mut written) = (Vec::new(), 0);
        for (position, gap) in &self.gaps.gaps {
            let text = &self.text[std::mem::replace(&mut written, *position)..*position];
            if text.len() < BATCH {
                pending.extend_from_slice(text);
            } else {
                flush(&mut pending, &mut out).and_then(|()| out.write_all(text))?;
            }
            match gap {
                Gap::Text(text) => flush(&mut pending, &mut out).and_then(|()| out.write_all(text))?,
                Gap::Digits(blob) => {
                    for batch in blob.bytes().chunks(BATCH) {
                        push_hex(batch, &mut pending);
                        if pending.len() >= BATCH {
                            flush(&mut pending, &mut out)?;
                        }
                    }
                }
            }
        }
        out.write_all(&pending).and_then(|()| out.write_all(&self.text[written..]))
    }

    pub(crate) fn append_to(self, out: &mut Vec<u8>) {
        if out.is_empty() && self.gaps.gaps.is_empty() && out.capacity() < self.text.len() {
            *out = self.text;
        } else {
            out.reserve(self.text.len() + self.gaps.len);
            self.write_to(out).expect("a vector takes every byte");
        }
    }
}

impl fmt::Debug for Printed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Printed").field("size", &self.size()).finish_non_exhaustive()
    }
}

/// Assembly text as a string. Only an opaque body can have bytes that are not UTF-8, in its quoted
/// strings. They become the escapes that mean the same there.
pub(crate) fn to_unicode(text: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(text) {
        return text.into();
    }
    let mut unicode = String::with_capacity(text.len());
    for chunk in text.utf8_chunks() {
        unicode.push_str(chunk.valid());
        unicode.extend(chunk.invalid().iter().map(|byte| format!("\\{byte:02X}")));
    }
    unicode.into()
}
