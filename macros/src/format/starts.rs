//! The value of `starts_with`: the tokens that hand-written text can open with.

use super::parse::{Cursor, Result};
use crate::errors::suggestion;
use crate::tokens::is_keyword;

/// The runtime's `Start`.
pub enum Start {
    Literal(String),
    /// The name of another variant.
    Class(&'static str),
}

const CLASSES: [(&str, &str); 7] = [
    ("keyword", "Keyword"),
    ("integer", "Integer"),
    ("float", "Float"),
    ("string", "String"),
    ("type_keyword", "TypeKeyword"),
    ("type", "Type"),
    ("attribute", "Attribute"),
];

pub fn parse(source: &str) -> Result<Vec<Start>> {
    let mut cursor = Cursor(source.trim_start());
    let mut starts = Vec::new();
    while starts.is_empty() || !cursor.0.is_empty() {
        starts.push(match cursor.backticked()? {
            Some(text) if is_token(text) => Start::Literal(text.to_owned()),
            Some(text) => return Err(format!("`{text}` is not one keyword or one punctuation mark")),
            None => class(cursor.word())?,
        });
    }
    Ok(starts)
}

fn is_token(text: &str) -> bool {
    is_keyword(text) || matches!(text.as_bytes(), b"->" | b"..." | [b'!' | b'#'..=b'/' | b':'..=b'~'])
}

fn class(word: &str) -> Result<Start> {
    let found = CLASSES.iter().find(|(name, _)| *name == word).map(|(_, variant)| Start::Class(variant));
    found.ok_or_else(|| {
        let advice = suggestion(word, &CLASSES.map(|(name, _)| name), "");
        format!("`starts_with` lists literals in backticks and classes of tokens; {advice}")
    })
}
