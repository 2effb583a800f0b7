//! A cursor over assembly text. Tokens are read on demand, since their ends depend on the context.

use attrium_grammar::kind::Token;

use crate::error::BOM;

/// Always rests on the first byte of a token, or at the end.
#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    source: &'a [u8],
    position: usize,
    /// Where the last token ended, before any blanks and comments.
    token_end: usize,
}

const KEYWORD_START: u8 = 1;
const KEYWORD: u8 = 2;
const SUFFIX: u8 = 4;
const BLANK: u8 = 8;

const CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => KEYWORD_START | KEYWORD | SUFFIX,
            b'0'..=b'9' | b'$' | b'.' => KEYWORD | SUFFIX,
            b'-' => SUFFIX,
            b' ' | b'\t' | b'\n' | b'\r' | 0 => BLANK,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline]
pub(crate) const fn starts_keyword(byte: u8) -> bool {
    CLASSES[byte as usize] & KEYWORD_START != 0
}

#[inline]
pub(crate) const fn continues_keyword(byte: u8) -> bool {
    CLASSES[byte as usize] & KEYWORD != 0
}

/// Whether `text` can be written without quotes.
#[inline]
pub(crate) const fn is_keyword(text: &[u8]) -> bool {
    let [first, ..] = text else { return false };
    let mut end = 1;
    while end < text.len() && continues_keyword(text[end]) {
        end += 1;
    }
    starts_keyword(*first) && end == text.len()
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(source: &'a [u8]) -> Self {
        let mut lexer = Self { source, position: 0, token_end: 0 };
        lexer.advance(if source.starts_with(BOM) { BOM.len() } else { 0 });
        lexer
    }

    /// The text up to the current end, which `set_source` may have moved.
    #[inline]
    pub(crate) fn source(&self) -> &'a [u8] {
        self.source
    }

    /// Moves the end of the text. `source` starts where the old one did.
    pub(crate) fn set_source(&mut self, source: &'a [u8]) {
        self.source = source;
    }

    #[inline]
    pub(crate) fn position(&self) -> usize {
        self.position
    }

    #[inline]
    pub(crate) fn token_end(&self) -> usize {
        self.token_end
    }

    /// Whether the next token follows the last one with nothing between.
    #[inline]
    pub(crate) fn touches(&self) -> bool {
        self.position == self.token_end
    }

    #[inline]
    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.source[self.position..]
    }

    /// The first byte of the next token, or 0 at the end.
    #[inline]
    pub(crate) fn byte(&self) -> u8 {
        self.source.get(self.position).copied().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn at_end(&self) -> bool {
        self.position >= self.source.len()
    }

    /// Takes the next `len` bytes as a token.
    #[inline]
    pub(crate) fn advance(&mut self, len: usize) {
        self.seek(self.position + len);
    }

    /// Goes on from the end of a token.
    #[inline]
    pub(crate) fn seek(&mut self, token_end: usize) {
        self.token_end = token_end;
        let mut position = token_end;
        while let Some(&byte) = self.source.get(position) {
            if CLASSES[usize::from(byte)] == BLANK {
                position += 1;
            } else if byte == b'/' && self.source.get(position + 1) == Some(&b'/') {
                position = self.comment_end(position);
            } else {
                break;
            }
        }
        self.position = position;
    }

    #[cold]
    fn comment_end(&self, start: usize) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.source[start..]).map_or(self.source.len(), |len| start + len)
    }

    /// Takes a token of one byte. `-` is also the start of `->`: use `eat` for it.
    #[inline]
    pub(crate) fn eat_byte(&mut self, byte: u8) -> bool {
        let found = self.byte() == byte;
        if found {
            self.advance(1);
        }
        found
    }

    /// Whether the next token is this keyword or punctuation.
    #[inline]
    pub(crate) fn peek(&self, literal: &[u8]) -> bool {
        match literal {
            b"-" => self.byte() == b'-' && !self.rest().starts_with(b"->"),
            [byte] if !starts_keyword(*byte) => self.byte() == *byte,
            [first, ..] if starts_keyword(*first) => self.peek_word(literal),
            _ => self.rest().starts_with(literal),
        }
    }

    /// Whether the next token is this identifier. Most that are tried differ in the first byte, and
    /// the rest are too short to be worth a call of `memcmp`.
    #[inline]
    pub(crate) fn peek_word(&self, word: &[u8]) -> bool {
        self.rest().split_at_checked(word.len()).is_some_and(|(head, after)| {
            head.iter().zip(word).all(|(found, wanted)| found == wanted)
                && !after.first().is_some_and(|next| continues_keyword(*next))
        })
    }

    #[inline]
    pub(crate) fn eat(&mut self, literal: &[u8]) -> bool {
        let found = self.peek(literal);
        if found {
            self.advance(literal.len());
        }
        found
    }

    /// The next token if it is a bare identifier, and otherwise nothing.
    #[inline]
    pub(crate) fn peek_keyword(&self) -> &'a [u8] {
        if starts_keyword(self.byte()) { prefix_of_class(self.rest(), KEYWORD) } else { &[] }
    }

    /// The name after the sigil that is the next byte: digits, or an identifier that may hold `-`.
    #[inline]
    pub(crate) fn peek_suffix(&self) -> &'a [u8] {
        let after = self.rest().get(1..).unwrap_or_default();
        match count_digits(after) {
            0 => prefix_of_class(after, SUFFIX),
            digits => &after[..digits],
        }
    }

    /// Takes the next token. Of a string or a sigil's name, only the first byte is taken.
    pub(crate) fn token(&mut self) -> Token<'a> {
        let rest = self.rest();
        let (token, len) = match rest {
            [] => (Token::End, 0),
            [b'"', ..] => (Token::String, 1),
            [b'0'..=b'9', ..] => match super::literal::scan_number(rest) {
                (super::NumberForm::Float, len) => (Token::Float, len),
                (_, len) => (Token::Integer, len),
            },
            [b'-', b'>', ..] => (Token::Punct(&rest[..2]), 2),
            [b'.', b'.', b'.', ..] => (Token::Punct(&rest[..3]), 3),
            _ => match self.peek_keyword() {
                [] => (Token::Punct(&rest[..1]), 1),
                keyword => (Token::Keyword(keyword), keyword.len()),
            },
        };
        self.advance(len);
        token
    }
}

#[inline]
fn prefix_of_class(text: &[u8], class: u8) -> &[u8] {
    &text[..text.iter().position(|&byte| CLASSES[usize::from(byte)] & class == 0).unwrap_or(text.len())]
}

#[inline]
pub(super) fn count_digits(text: &[u8]) -> usize {
    text.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len())
}
