//! The parts between `// -----` markers, in the input and in the output.

use std::io::{self, Write};
use std::ops::Range;

use attrium::Limits;
use attrium::asm::Printed;

use crate::failure::{Failure, Outcome};

const MARKER: &str = "// -----";

/// Where one part of the input is.
pub(super) struct Part {
    pub(super) range: Range<usize>,
    pub(super) lines_before: usize,
    /// How many bytes of its first line come before it.
    pub(super) columns_before: usize,
}

/// The parts of a text, which is one part unless `at_markers`.
pub(super) fn split(text: &[u8], at_markers: bool) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut part = Part { range: 0..text.len(), lines_before: 0, columns_before: 0 };
    for marker in memchr::memmem::find_iter(if at_markers { text } else { &[] }, MARKER) {
        let before = &text[part.range.start..marker];
        // A marker may be drawn longer than it has to be.
        let len = MARKER.len() + text[marker + MARKER.len()..].iter().take_while(|&&byte| byte == b'-').count();
        let indent =
            memchr::memrchr(b'\n', before).map_or(part.columns_before + before.len(), |at| before.len() - at - 1);
        let lines_before = part.lines_before + memchr::memchr_iter(b'\n', before).count();
        let next = Part { range: marker + len..text.len(), lines_before, columns_before: indent + len };
        part.range.end = marker;
        parts.push(std::mem::replace(&mut part, next));
    }
    parts.push(part);
    parts
}

/// The text of each part that passed.
pub(super) struct Parts {
    texts: Vec<Option<Printed>>,
    size: u64,
    printed_bytes: usize,
    /// The size past which the parts have together done what one alone may not.
    greatest_size: u64,
}

impl Parts {
    pub(super) fn new(limits: &Limits, input_len: usize) -> Self {
        /// No text grows by more, unless it repeats what it has only once.
        const GROWTH: u64 = 32;
        let greatest_size = (limits.printed_bytes as u64).saturating_add(GROWTH * input_len as u64);
        Self { texts: Vec::new(), size: 0, printed_bytes: limits.printed_bytes, greatest_size }
    }

    pub(super) fn push(&mut self, text: Option<Printed>) -> Outcome {
        let is_first = self.texts.is_empty();
        self.size += text.as_ref().map_or(0, Printed::size) + if is_first { 0 } else { MARKER.len() as u64 + 1 };
        self.texts.push(text);
        if !is_first && self.size > self.greatest_size {
            return Err(Failure::new(format_args!(
                "the printed size of all parts is past the limit of {} bytes; raise it with `--limit printed_bytes=N`",
                self.printed_bytes
            )));
        }
        Ok(())
    }

    pub(super) fn size(&self) -> u64 {
        self.size
    }

    pub(super) fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        for (index, text) in self.texts.iter().enumerate() {
            if index > 0 {
                writeln!(out, "{MARKER}")?;
            }
            text.iter().try_for_each(|text| text.write_to(&mut *out))?;
        }
        Ok(())
    }
}
