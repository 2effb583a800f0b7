//! The tokens of a format.

use super::Problem;
use crate::{Fault, Span};

pub(crate) type Result<T> = std::result::Result<T, Fault<Problem>>;

/// A place in a format, always at the start of a token.
pub(crate) struct Cursor<'a> {
    source: &'a str,
    rest: &'a str,
    /// Where the last token ended.
    end: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(source: &'a str) -> Self {
        Self { source, rest: source.trim_start(), end: 0 }
    }

    pub(crate) fn offset(&self) -> usize {
        self.source.len() - self.rest.len()
    }

    /// From `start` to the end of the last token.
    pub(crate) fn since(&self, start: usize) -> Span {
        Span { start, end: self.end.max(start) }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub(crate) fn is_at(&self, token: &str) -> bool {
        self.rest.starts_with(token)
    }

    /// The text up to the next blank.
    pub(crate) fn found(&self) -> Option<String> {
        self.rest.split_whitespace().next().map(str::to_owned)
    }

    /// A fault at the next character.
    pub(crate) fn fault(&self, problem: Problem) -> Fault<Problem> {
        let start = self.offset();
        Fault { span: Span { start, end: start + self.rest.chars().next().map_or(0, char::len_utf8) }, problem }
    }

    fn take(&mut self, len: usize) -> &'a str {
        let (token, rest) = self.rest.split_at(len);
        self.end = self.offset() + len;
        self.rest = rest.trim_start();
        token
    }

    pub(crate) fn eat(&mut self, token: &str) -> bool {
        self.is_at(token) && !self.take(token.len()).is_empty()
    }

    pub(crate) fn expect(&mut self, token: &'static str, place: impl std::fmt::Display) -> Result<()> {
        if self.eat(token) {
            return Ok(());
        }
        Err(self.fault(Problem::Expected { token, place: place.to_string(), found: self.found() }))
    }

    /// Letters, digits and underscores.
    pub(crate) fn word(&mut self) -> &'a str {
        self.take_while(is_word)
    }

    /// A word that may have hyphens inside.
    pub(crate) fn directive(&mut self) -> &'a str {
        if self.rest.starts_with(is_word) { self.take_while(|next| is_word(next) || next == '-') } else { "" }
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|next| !belongs(next)).unwrap_or(self.rest.len()))
    }

    /// The text between two backticks, if that comes next.
    pub(crate) fn backticked(&mut self) -> Result<Option<&'a str>> {
        let Some(rest) = self.rest.strip_prefix('`') else { return Ok(None) };
        let len = rest.find('`').ok_or_else(|| self.fault(Problem::UnclosedLiteral))?;
        self.take(len + 2);
        Ok(Some(&rest[..len]))
    }

    /// The text in the double quotes that come next, where `\"` and `\\` are escapes.
    pub(crate) fn string(&mut self) -> Result<String> {
        let (mut text, mut characters) = (String::new(), self.rest.char_indices().skip(1).peekable());
        while let Some((offset, character)) = characters.next() {
            if character == '"' {
                self.take(offset + 1);
                return Ok(text);
            }
            let escaped = characters.next_if(|(_, next)| character == '\\' && matches!(next, '"' | '\\'));
            text.push(escaped.map_or(character, |(_, escaped)| escaped));
        }
        Err(self.fault(Problem::UnclosedConstant))
    }
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
