//! The value of `starts_with`: the tokens that hand-written text can open with.

use super::{Problem, Start};
use crate::Fault;
use crate::literal::is_keyword;
use crate::syntax::Cursor;

pub(super) const CLASSES: [(&str, Start<'static>); 7] = [
    ("keyword", Start::Keyword),
    ("integer", Start::Integer),
    ("float", Start::Float),
    ("string", Start::String),
    ("type_keyword", Start::TypeKeyword),
    ("type", Start::Type),
    ("attribute", Start::Attribute),
];

/// Reads a list of literals in backticks and of classes of tokens.
pub fn parse_starts(source: &str) -> Result<Vec<Start<'_>>, Fault<Problem>> {
    let mut cursor = Cursor::new(source);
    let mut starts = Vec::new();
    while starts.is_empty() || !cursor.is_done() {
        let offset = cursor.offset();
        let start = match cursor.backticked()? {
            Some(text) if is_token(text) => Ok(Start::Literal(text)),
            Some(text) => Err(Problem::InvalidStart(text.to_owned())),
            None => class(cursor.word()),
        };
        starts.push(start.map_err(|problem| Fault { span: cursor.since(offset), problem })?);
    }
    Ok(starts)
}

fn is_token(text: &str) -> bool {
    is_keyword(text) || matches!(text.as_bytes(), b"->" | b"..." | [b'!' | b'#'..=b'/' | b':'..=b'~'])
}

fn class(word: &str) -> Result<Start<'static>, Problem> {
    let found = CLASSES.iter().find(|(name, _)| *name == word);
    found.map(|(_, start)| *start).ok_or_else(|| Problem::UnknownStart(word.to_owned()))
}
