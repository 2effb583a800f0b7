//! What may stand between backticks.

/// Every literal that is neither a keyword nor whitespace.
pub const PUNCTUATION: &[&str] =
    &["->", "...", ":", ",", "=", "<", ">", "(", ")", "[", "]", "{", "}", "?", "+", "-", "*"];

/// Whether `text` is a bare identifier in MLIR's syntax.
pub const fn is_keyword(text: &str) -> bool {
    is_identifier(text.as_bytes())
}

pub(crate) const fn is_identifier(mut text: &[u8]) -> bool {
    let starts_well = matches!(text, [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..]);
    while let [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$' | b'.', rest @ ..] = text {
        text = rest;
    }
    starts_well && text.is_empty()
}

/// Whether `text` is one token that a format may hold: a keyword or a punctuation mark.
pub fn is_valid(text: &str) -> bool {
    is_keyword(text) || PUNCTUATION.contains(&text)
}
