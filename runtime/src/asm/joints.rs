//! Keeping apart two tokens that a format sets end to end, where they would read as one.

use attrium_grammar::kind::Token;

use super::Printer;
use super::lexer::{Lexer, continues_keyword};

impl Printer<'_> {
    /// Puts a blank at `joint` if the tokens on its two sides would otherwise read as one.
    #[inline(always)]
    pub(crate) fn keep_apart(&mut self, joint: usize) {
        if joint > self.value_start
            && joint < self.out.len()
            && match (self.out[joint - 1], self.out[joint]) {
                (b'-', b'>') => true,
                (last, next) => {
                    (continues_name(last) || last == b'+')
                        && may_extend_word(next)
                        && fuses(&self.out[self.value_start..], joint - self.value_start)
                }
            }
        {
            self.insert(joint, b" ");
        }
    }
}

/// Whether [`Printer::keep_apart`] may put a blank before a byte.
#[inline]
pub(crate) fn may_fuse(next: u8) -> bool {
    may_extend_word(next) || next == b'>'
}

/// Whether a name or a number may take in a byte that follows it.
#[inline]
fn may_extend_word(next: u8) -> bool {
    continues_name(next) || next == b'<' || next == b'+'
}

/// Whether a byte can be in the name after a `#` or `!`.
#[inline]
fn continues_name(byte: u8) -> bool {
    continues_keyword(byte) || byte == b'-'
}

/// Where the run of bytes that ends at `end` starts.
fn run_start(text: &[u8], end: usize, is_in_run: fn(u8) -> bool) -> usize {
    end - text[..end].iter().rev().take_while(|&&byte| is_in_run(byte)).count()
}

/// Whether the token before `joint` would take in what follows.
fn fuses(text: &[u8], joint: usize) -> bool {
    let name_start = run_start(text, joint, continues_name);
    if name_start < joint && matches!(text[..name_start], [.., b'#' | b'!']) {
        return text[joint] != b'+';
    }
    if text[joint] == b'<' {
        return false;
    }
    // A sign joins a float, an `e` and digits into one float.
    let is_after_sign = matches!(text[joint - 1], b'+' | b'-');
    let mut lexer = Lexer::new(text);
    lexer.seek(run_start(text, joint - usize::from(is_after_sign), continues_keyword));
    let mut last = Token::End;
    while lexer.token_end() < joint {
        last = lexer.token();
    }
    lexer.token_end() > joint && (!is_after_sign || matches!(last, Token::Float))
}
