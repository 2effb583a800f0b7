//! What may stand between backticks.

/// Every literal that is neither a keyword nor whitespace.
pub const PUNCTUATION: &[&str] =
    &["->", "...", ":", ",", "=", "<", ">", "(", ")", "[", "]", "{", "}", "?", "+", "-", "*"];

/// Whether `text` is a bare identifier in MLIR's syntax.
pub fn is_keyword(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.chars().all(|next| next.is_ascii_alphanumeric() || "_$.".contains(next))
}

/// Whether `text` is one token that a format may hold: a keyword or a punctuation mark.
pub fn is_valid(text: &str) -> bool {
    is_keyword(text) || PUNCTUATION.contains(&text)
}
