//! Lines of Rust, laid out as rustfmt's defaults have them.

use std::fmt::Write;

use crate::records::Docs;
use attrium_prose::markdown::{self, Audience};
use attrium_prose::text::{fill, visible};

pub(super) const WIDTH: usize = 100;
/// The widest that rustfmt leaves the arguments of an attribute on one line.
const ATTRIBUTE_WIDTH: usize = 70;

#[derive(Default)]
pub(super) struct Code {
    text: String,
    indent: usize,
}

impl Code {
    pub(super) fn finish(self) -> String {
        self.text
    }

    pub(super) fn line(&mut self, line: impl AsRef<str>) {
        let indent = if line.as_ref().is_empty() { 0 } else { self.indent };
        let _ = writeln!(self.text, "{:indent$}{}", "", line.as_ref());
    }

    pub(super) fn fits(&self, line: &str) -> bool {
        self.indent + line.len() <= WIDTH
    }

    pub(super) fn block(&mut self, open: impl AsRef<str>, close: &str, inside: impl FnOnce(&mut Self)) {
        self.line(open);
        self.indent += 4;
        inside(self);
        self.indent -= 4;
        self.line(close);
    }

    /// `open a, b close` on one line, or else with as many to a line as fit.
    pub(super) fn list(&mut self, open: &str, elements: &[String], close: &str) {
        let line = format!("{open}{}{close}", elements.join(", "));
        if self.fits(&line) {
            return self.line(line);
        }
        self.block(open, close, |code| code.filled("", &(elements.join(", ") + ","), WIDTH - 1));
    }

    fn filled(&mut self, prefix: &str, text: &str, width: usize) {
        for line in fill(text, width - self.indent - prefix.len()) {
            self.line(format!("{prefix}{line}"));
        }
    }

    /// Marks what was not carried over.
    pub(super) fn todo(&mut self, note: &str) {
        self.filled("// ", &format!("TODO(import): {}.", visible(note)), WIDTH);
    }

    /// A doc comment that opens with `marker`. Returns whether there was any text.
    pub(super) fn docs(&mut self, marker: &str, docs: &Docs) -> bool {
        let mut summary = fill(&docs.summary, WIDTH - 20).join("\n");
        if summary.ends_with(|last: char| last.is_alphanumeric() || "`)".contains(last)) {
            summary.push('.');
        }
        // A word with other capitals, digits or marks may be a name.
        if summary.split([' ', '\n']).next().is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()))
            && let Some(first) = summary.get_mut(..1)
        {
            first.make_ascii_uppercase();
        }
        let text = markdown::rewrite(&format!("{summary}\n\n{}", unindented(&docs.description)), Audience::Rustdoc);
        for line in text.lines() {
            self.line(format!("{marker} {line}").trim_end());
        }
        !text.is_empty()
    }

    /// `#[name(keys)]`, over as many attributes as keep rustfmt from stacking the keys.
    pub(super) fn attribute(&mut self, name: &str, mut keys: &[String]) {
        while !keys.is_empty() {
            let count = (2..=keys.len()).take_while(|&count| keys[..count].join(", ").len() <= ATTRIBUTE_WIDTH).last();
            let (now, later) = keys.split_at(count.unwrap_or(1));
            let (now, open) = (now.join(", "), format!("#[{name}("));
            match format!("{open}{now})]") {
                line if self.fits(&line) => self.line(line),
                _ => self.block(open, ")]", |code| code.line(now)),
            }
            keys = later;
        }
    }
}

/// A TableGen code block without its margin. The first line may follow the `[{`, and so have none.
fn unindented(text: &str) -> String {
    let text = text.replace('\t', "    ");
    let margin = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let margin = text.lines().skip(1).filter(|line| !line.trim().is_empty()).map(margin).min().unwrap_or(0);
    let mut lines = text.lines();
    let first = lines.next().map(str::trim_start);
    first
        .into_iter()
        .chain(lines.map(|line| line.get(margin..).unwrap_or_default()))
        .collect::<Vec<_>>()
        .join("\n")
        .trim_start()
        .to_owned()
}

/// The key by which rustfmt sorts imports and modules: numbers go by their value, and `_` comes first.
pub(super) fn version_order(name: &str) -> Vec<(u8, usize, &[u8])> {
    let chunks = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let rank = |chunk: &[u8]| u8::from(chunk != b"_") + u8::from(chunk[0].is_ascii_alphabetic());
    chunks.map(|chunk| (rank(chunk), chunk.len(), chunk)).collect()
}
