//! Tokens, as the parser sees them and as the proof imagines them.

use crate::builtin::opens_type;
use crate::literal::is_identifier;

/// What the text ahead starts with, in as much detail as choosing a branch of a format needs.
#[derive(Clone, Copy)]
pub enum Token<'a> {
    /// A bare identifier.
    Keyword(&'a [u8]),
    /// Punctuation, or the sigil of a name: `#`, `!`, `@`, `%`, `^`.
    Punct(&'a [u8]),
    /// An integer without a sign.
    Integer,
    /// A float without a sign.
    Float,
    /// A quoted string.
    String,
    /// The end of the text.
    End,
    /// Only in the check of a format: some identifier.
    AnyKeyword,
    /// Only in the check of a format: the keyword of some builtin type.
    TypeKeyword,
    /// Only in the check of a format: a token that nothing is known of.
    Unknown,
}

/// `==`, for a `const fn`.
#[inline]
pub const fn same_bytes(a: &[u8], b: &[u8]) -> bool {
    if a.len() != b.len() {
        return false;
    }
    let mut index = 0;
    while index < a.len() && a[index] == b[index] {
        index += 1;
    }
    index == a.len()
}

impl Token<'_> {
    /// The token that a literal of a format is.
    pub(super) const fn of(literal: &str) -> Token<'_> {
        let bytes = literal.as_bytes();
        if is_identifier(bytes) { Token::Keyword(bytes) } else { Token::Punct(bytes) }
    }

    /// Whether the token is, or may be, this keyword or punctuation.
    #[inline]
    pub(super) const fn is(self, literal: &str) -> bool {
        match self {
            Token::Keyword(text) | Token::Punct(text) => same_bytes(text, literal.as_bytes()),
            Token::AnyKeyword => is_identifier(literal.as_bytes()),
            Token::TypeKeyword => opens_type(literal.as_bytes()),
            Token::Unknown => true,
            Token::Integer | Token::Float | Token::String | Token::End => false,
        }
    }

    pub(super) const fn is_keyword(self) -> bool {
        matches!(self, Token::Keyword(_) | Token::AnyKeyword | Token::TypeKeyword)
    }
}
