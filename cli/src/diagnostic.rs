//! Errors on the standard error stream, in colour if it is a terminal that wants that.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fmt;
use std::io::Write;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use attrium::Error;
use attrium::bstr::ByteSlice;

pub(crate) const BOM: &str = "\u{FEFF}";
const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
const NOTE: Style = AnsiColor::BrightGreen.on_default().bold();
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

/// Reports faults in one source, each in time that does not depend on its size.
pub(crate) struct Reporter<'a> {
    source: Source<'a>,
    line_starts: OnceCell<Vec<usize>>,
}

impl Source<'_> {
    /// Prints each error and note as `file:line:col: error: message`, as MLIR does, with the source line under it.
    pub(crate) fn report(&self, error: &Error) {
        let reporter = Reporter::new(*self);
        error.all().for_each(|error| reporter.report(error, ""));
        let dialects: BTreeSet<_> = error.all().filter_map(Error::dialect).filter(|&name| name != "builtin").collect();
        for name in dialects {
            let advice = "carries this dialect unchecked, if its operations are in the generic form";
            print(format_args!("{} `--opaque {name}` {advice}", Severity::Note));
        }
    }
}

impl<'a> Reporter<'a> {
    pub(crate) fn new(source: Source<'a>) -> Self {
        Self { source, line_starts: OnceCell::new() }
    }

    /// Prints one error, whose message follows `prefix`, and its notes.
    pub(crate) fn report(&self, error: &Error, prefix: &str) {
        self.print(Severity::Error, error, &format!("{prefix}{}", error.message()));
        error.notes().iter().for_each(|note| self.print(Severity::Note, note, note.message()));
    }

    fn print(&self, severity: Severity, error: &Error, message: &str) {
        match (error.span(), error.location()) {
            (Some(span), _) => self.print_at(severity, span, message),
            (None, Some(location)) => print(format_args!("{BOLD}{location}:{BOLD:#} {severity} {message}")),
            (None, None) => print(format_args!("{BOLD}{}:{BOLD:#} {severity} {message}", self.source.name)),
        }
    }

    pub(crate) fn print_at(&self, severity: Severity, span: Range<usize>, message: &str) {
        let Source { name, text, lines_before } = self.source;
        let first = if text.starts_with(BOM.as_bytes()) { BOM.len() } else { 0 };
        let others = memchr::memchr_iter(b'\n', text).map(|newline| newline + 1);
        let starts = self.line_starts.get_or_init(|| [first].into_iter().chain(others).collect());
        let offset = span.start.clamp(first, text.len());
        let number = starts.partition_point(|&start| start <= offset);
        let (line, before) = (lines_before + number, &text[starts[number - 1]..offset]);
        let after = text[offset..text.len().min(offset + 3 * WINDOW)].lines().next().unwrap_or_default();
        let (fault, after) = after.split_at(span.len().min(after.len()).min(WINDOW));

        let (start, end) = (before.len().saturating_sub(WINDOW), after.len().min(WINDOW));
        let mut shown = format!("{}{}", if start > 0 { "..." } else { "" }, before[start..].as_bstr());
        let caret = shown.len();
        shown += &fault.to_str_lossy();
        let caret = caret..shown.len();
        shown += &format!("{}{}", after[..end].as_bstr(), if end < after.len() { "..." } else { "" });

        let snippet = Snippet::source(&shown).line_start(line).annotation(AnnotationKind::Primary.span(caret));
        let level = match severity {
            Severity::Error => Level::ERROR,
            Severity::Note => Level::NOTE,
        };
        let excerpt = Renderer::styled().term_width(4 * WINDOW).render(&[Group::with_level(level).element(snippet)]);
        let column = before.len() + 1;
        print(format_args!("{BOLD}{name}:{line}:{column}:{BOLD:#} {severity} {message}\n{excerpt}"));
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Severity {
    Error,
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Error => write!(f, "{ERROR}error:{ERROR:#}"),
            Self::Note => write!(f, "{NOTE}note:{NOTE:#}"),
        }
    }
}

pub(crate) fn report_unplaced(message: &str) {
    print(format_args!("{} {message}", Severity::Error));
}

fn print(text: fmt::Arguments<'_>) {
    // There is nowhere left to report a failure to print.
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}
