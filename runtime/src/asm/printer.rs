//! The printer's state, and its steps for text, strings and lists.

use std::fmt;
use std::ops::Range;

use super::Aliases;
use super::allowance::Allowance;
use super::gaps::Gaps;
use super::lexer::is_keyword;
use super::long_texts::LongTexts;
use crate::limits::with_stack;
use crate::{Context, Error, Handle, Parameter, SetOnce, builtin};

/// The printer of a type with `format = custom`. See the [module](super) for an example.
#[diagnostic::on_unimplemented(
    message = "`format = custom` needs a printer for `{Self}`",
    note = "add `impl attrium::asm::Print for {Self}`"
)]
pub trait Print {
    /// Prints what follows the mnemonic. Its brackets must balance.
    fn print(&self, printer: &mut Printer<'_>);
}

/// Choices of how to print. Every choice reads back as the same value.
///
/// ```
/// use attrium::{asm::PrintOptions, prelude::*};
///
/// let mut options = PrintOptions::default();
/// options.hex_elements_above = None;
/// let mut text = Vec::new();
/// UnitAttr::get(&Context::new()).print_to(&mut text, &options)?;
/// assert_eq!(text, b"unit");
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Dense elements print as one hex string when there are more than this. Default: 100.
    pub hex_elements_above: Option<usize>,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self { hex_elements_above: Some(100) }
    }
}

/// Writes assembly text. Its steps can be chained, and `write!` works on it without a result.
///
/// See the [module](super) for an example.
pub struct Printer<'p> {
    pub(crate) out: Vec<u8>,
    context: &'p Context,
    pub(crate) options: PrintOptions,
    /// The length past which values are no longer printed, unless the input was long.
    pub(super) limit: usize,
    pub(super) allowance: Allowance,
    pub(crate) gaps: Gaps,
    depth: usize,
    pub(crate) aliases: Aliases<'p>,
    /// Whether the field being printed is under `qualified(...)`.
    pub(crate) qualified: bool,
    /// Where the current value's text starts. What is before it is not this value's to keep apart.
    pub(super) value_start: usize,
    /// The longest envelope within the current one, which need not be scanned again.
    pub(super) longest_envelope: Range<usize>,
    /// The addresses of the cells whose contents are being printed.
    pub(super) open_cells: ahash::HashSet<usize>,
    pub(super) long_texts: LongTexts,
    /// How often text has been put in before the end.
    pub(crate) insertions: usize,
    pub(crate) builtin: builtin::PrinterState,
}

impl<'p> Printer<'p> {
    /// A printer that appends to `out`.
    pub(crate) fn new(context: &'p Context, out: Vec<u8>, options: PrintOptions) -> Self {
        Self {
            limit: out.len().saturating_add(context.limits().printed_bytes),
            value_start: out.len(),
            out,
            context,
            options,
            allowance: Allowance::default(),
            gaps: Gaps::default(),
            depth: 0,
            aliases: Aliases::Off,
            qualified: false,
            longest_envelope: 0..0,
            open_cells: ahash::HashSet::default(),
            long_texts: LongTexts::default(),
            insertions: 0,
            builtin: builtin::PrinterState::default(),
        }
    }

    /// The context of the value being printed.
    #[inline]
    pub fn context(&self) -> &'p Context {
        self.context
    }

    /// Prints keywords, punctuation and blanks as they are.
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    #[inline]
    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.out.extend_from_slice(bytes);
        self
    }

    /// Prints the first `len` of some bytes.
    #[inline]
    pub(crate) fn prefix(&mut self, bytes: &[u8], len: usize) -> &mut Self {
        push_prefix(&mut self.out, bytes, len);
        self
    }

    /// Makes room for so many more bytes.
    pub(crate) fn reserve(&mut self, len: usize) {
        crate::storage::reserve_large(&mut self.out, len);
    }

    #[inline]
    pub(crate) fn integer(&mut self, value: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(value))
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        struct Bytes<'a>(&'a mut Vec<u8>);

        impl fmt::Write for Bytes<'_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0.extend_from_slice(text.as_bytes());
                Ok(())
            }
        }

        if fmt::write(&mut Bytes(&mut self.out), arguments).is_err() {
            self.refuse(Error::new("a part of the value cannot be printed"));
        }
    }

    /// Prints a quoted string, with escapes.
    #[inline]
    pub fn string(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        let text = text.as_ref();
        self.spell_out(text, |printer| write_quoted(&mut printer.out, text));
        self
    }

    /// Prints a name, in quotes unless it is a bare identifier.
    #[inline]
    pub fn keyword_or_string(&mut self, name: impl AsRef<[u8]>) -> &mut Self {
        let name = name.as_ref();
        if is_keyword(name) { self.bytes(name) } else { self.string(name) }
    }

    /// Prints `@name`.
    #[inline]
    pub fn symbol(&mut self, name: impl AsRef<[u8]>) -> &mut Self {
        self.text("@").keyword_or_string(name)
    }

    /// Prints anything that can be a field, as `$field` in a format does.
    #[inline]
    pub fn value<'c>(&mut self, value: &impl Parameter<'c>) -> &mut Self {
        value.print(self);
        self
    }

    /// Prints elements separated by commas.
    #[inline]
    pub fn list<T>(&mut self, elements: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) -> &mut Self {
        for (index, element) in elements.into_iter().enumerate() {
            if self.is_exhausted() {
                break;
            }
            if index > 0 {
                self.text(", ");
            }
            print(self, element);
        }
        self
    }

    /// Runs `print` on a cell's contents, unless it is empty or is already being printed further out.
    pub fn once<'c, H: Handle<'c>>(&mut self, cell: &SetOnce<'c, H>, print: impl FnOnce(&mut Self, H)) -> &mut Self {
        let address = std::ptr::from_ref(cell).addr();
        if let Some(contents) = cell.get()
            && self.open_cells.insert(address)
        {
            self.note_cell(contents.node());
            print(self, contents);
            self.open_cells.remove(&address);
        }
        self
    }

    /// Runs one level of a hand-written recursion, within the stack and the limit on printed size.
    #[inline]
    pub fn nested(&mut self, level: impl FnOnce(&mut Self)) -> &mut Self {
        if !self.is_exhausted() {
            self.depth += 1;
            // A level takes far less stack than the reserve, so looking at every fourth is enough.
            if self.depth.is_multiple_of(4) {
                with_stack(|| level(self))
            } else {
                level(self)
            }
            self.depth -= 1;
        }
        self
    }

    /// Whether the value being printed is within another.
    pub(crate) fn is_nested(&self) -> bool {
        self.depth > 1
    }

    /// Whether a value that is printed next is within another.
    pub(super) fn is_within_level(&self) -> bool {
        self.depth > 0
    }

    #[cold]
    pub(super) fn insert(&mut self, position: usize, text: &[u8]) {
        self.out.splice(position..position, text.iter().copied());
        self.insertions += 1;
        self.gaps.shift(position, text.len());
        self.shift_holes(position, text.len());
        let Range { start, end } = self.longest_envelope;
        if start >= position {
            self.longest_envelope = start + text.len()..end + text.len();
        }
    }
}

/// How many bytes [`Printer::prefix`] copies at once, if there are so many.
pub(crate) const PREFIX_CHUNK: usize = 32;

/// Copying a fixed length and dropping the rest takes no call of `memcpy`.
#[inline]
pub(super) fn push_prefix(out: &mut Vec<u8>, bytes: &[u8], len: usize) {
    let end = out.len() + len;
    match bytes.first_chunk::<PREFIX_CHUNK>() {
        Some(chunk) if len <= chunk.len() => {
            out.extend_from_slice(chunk);
            out.truncate(end);
        }
        _ => out.extend_from_slice(&bytes[..len]),
    }
}

fn write_quoted(out: &mut Vec<u8>, mut text: &[u8]) {
    const HEX: &[u8; 16] = b"0123456789ABCDEF";
    let needs_escape = |byte: u8| !(b' '..=b'~').contains(&byte) | (byte == b'"') | (byte == b'\\');
    out.reserve(text.len() + 2);
    out.push(b'"');
    // Looking at eight bytes with no branch between them is one vector comparison.
    while let Some((word, rest)) = text.split_first_chunk::<8>()
        && !word.iter().fold(false, |found, &byte| found | needs_escape(byte))
    {
        out.extend_from_slice(word);
        text = rest;
    }
    while let Some(plain) = text.iter().position(|&byte| needs_escape(byte)) {
        out.extend_from_slice(&text[..plain]);
        match text[plain] {
            b'\\' => out.extend_from_slice(br"\\"),
            byte => out.extend_from_slice(&[b'\\', HEX[usize::from(byte >> 4)], HEX[usize::from(byte & 15)]]),
        }
        text = &text[plain + 1..];
    }
    out.extend_from_slice(text);
    out.push(b'"');
}

impl fmt::Debug for Printer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Printer").field("printed_bytes", &self.out.len()).finish_non_exhaustive()
    }
}
