//! Errors on the standard error stream, in colour if it is a terminal that wants that.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use attrium::Error;
use attrium::bstr::ByteSlice;

pub(crate) const BOM: &str = "\u{FEFF}";
const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
const BOLD: Style = Style::new().bold();
/// How much of a long line is shown on each side of the fault, in bytes.
const WINDOW: usize = 56;

/// A text that was parsed by itself, and where it came from.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a [u8],
    /// How many lines of the input come before `text`.
    pub(crate) lines_before: usize,
}

impl Source<'_> {
    /// Prints `file:line:col: error: message`, as MLIR does, and the source line under it.
    pub(crate) fn report(&self, error: &Error) {
        match error.span() {
            Some(span) => self.report_at(span, error.message()),
            None => print(format_args!("{BOLD}{}:{BOLD:#} {ERROR}error:{ERROR:#} {}", self.name, error.message())),
        }
    }

    pub(crate) fn report_at(&self, span: std::ops::Range<usize>, message: &str) {
        let (before, after) = self.text.split_at(span.start.min(self.text.len()));
        let before = before.strip_prefix(BOM.as_bytes()).unwrap_or(before);
        let line = self.lines_before + memchr::memchr_iter(b'\n', before).count() + 1;
        let before = before.rsplit_str("\n").next().unwrap_or_default();
        let after = after.lines().next().unwrap_or_default();
        let (fault, after) = after.split_at(span.len().min(after.len()).min(WINDOW));

        let (start, end) = (before.len().saturating_sub(WINDOW), after.len().min(WINDOW));
        let mut shown = format!("{}{}", if start > 0 { "..." } else { "" }, before[start..].as_bstr());
        let caret = shown.len();
        shown += &fault.to_str_lossy();
        let caret = caret..shown.len();
        shown += &format!("{}{}", after[..end].as_bstr(), if end < after.len() { "..." } else { "" });

        let snippet = Snippet::source(&shown).line_start(line).annotation(AnnotationKind::Primary.span(caret));
        let excerpt =
            Renderer::styled().term_width(4 * WINDOW).render(&[Group::with_level(Level::ERROR).element(snippet)]);
        let column = before.len() + 1;
        print(format_args!("{BOLD}{}:{line}:{column}:{BOLD:#} {ERROR}error:{ERROR:#} {message}\n{excerpt}", self.name));
    }
}

pub(crate) fn report_unplaced(message: &str) {
    print(format_args!("{ERROR}error:{ERROR:#} {message}"));
}

fn print(text: std::fmt::Arguments<'_>) {
    // There is nowhere left to report a failure to print.
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}
