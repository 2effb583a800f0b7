//! Making choices in the parser, and finding the best error when one of them was the wrong one.

use std::ops::Range;

use attrium_grammar::kind::{Decision, LOOKAHEAD, Token, Verdict};

use crate::Result;
use crate::asm::Parser;

/// The parser's record of its choices, which are numbered in the order made.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choices {
    made: usize,
    /// The furthest token that caused a "no".
    furthest_refusal: usize,
    /// The first and the last choice that were refused there.
    refused: [usize; 2],
    /// A choice to answer "yes" whatever the text.
    forced: Option<usize>,
    /// Whether a parse has been repeated, so that the error is the best there is.
    repeated: bool,
}

impl Parser<'_> {
    /// Answers a question about the text ahead, and takes none of it.
    #[inline]
    pub(crate) fn choose(&mut self, decision: Decision<'_>) -> bool {
        self.choices.made += 1;
        if self.choices.forced == Some(self.choices.made) {
            return true;
        }
        // The commonest answers need no list of tokens.
        let mut ahead = self.lexer;
        match decision {
            Decision::NextValue(_) | Decision::NextKey(..) if !ahead.eat_byte(b',') => false,
            Decision::Key(case, members) | Decision::NextKey(case, members)
                if members.iter().any(|&member| ahead.peek_word(case.members[member].key.as_bytes())) =>
            {
                true
            }
            _ => self.look_ahead(decision),
        }
    }

    fn look_ahead(&mut self, decision: Decision<'_>) -> bool {
        let mut lexer = self.lexer;
        let (mut tokens, mut positions) = ([Token::End; LOOKAHEAD], [0; LOOKAHEAD + 1]);
        for len in 1..=LOOKAHEAD {
            positions[len - 1] = lexer.position();
            tokens[len - 1] = lexer.token();
            positions[len] = lexer.position();
            match decision.decide(&tokens[..len]) {
                Verdict::NeedsMore => {}
                Verdict::Yes => break,
                Verdict::No(index) if self.choices.is_forced_at(positions[index]) => break,
                Verdict::No(index) => {
                    self.choices.refuse(positions[index]);
                    return false;
                }
            }
        }
        true
    }
}

impl Choices {
    /// Within a forced part, the same token may be refused again, by a part of that part.
    fn is_forced_at(&self, position: usize) -> bool {
        self.forced.is_some_and(|forced| self.made > forced) && position == self.furthest_refusal
    }

    fn refuse(&mut self, position: usize) {
        if position > self.furthest_refusal {
            self.furthest_refusal = position;
            self.refused = [self.made; 2];
        } else if position == self.furthest_refusal {
            self.refused[1] = self.made;
        }
    }
}

/// Runs `parse`. If it fails at or before a token that made it skip an optional part, that token
/// is the likelier mistake: the parse is repeated into that part, whose error can name the token.
#[inline]
pub(crate) fn with_best_error<'c, T>(
    parser: &mut Parser<'c>,
    parse: impl Fn(&mut Parser<'c>) -> Result<T>,
) -> Result<T> {
    let (lexer, made) = (parser.lexer, parser.choices.made);
    let error = match parse(parser) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };
    let choices = parser.choices;
    let Range { start: position, end } = error.span().unwrap_or_default();
    // An error about a value that has been read, with that token in it, is not about the token.
    let is_about_value = position < choices.furthest_refusal && choices.furthest_refusal < end;
    if choices.repeated || choices.furthest_refusal < position || position < lexer.position() || is_about_value {
        return Err(error);
    }
    for choice in choices.refused.into_iter().filter(|&choice| choice > made) {
        parser.lexer = lexer;
        parser.choices = Choices { made, forced: Some(choice), repeated: true, ..choices };
        let other = parse(parser).err();
        parser.choices.forced = None;
        if let Some(other) = other
            && (other.has_suggestion() || other.span().is_some_and(|span| span.start > position))
        {
            return Err(other);
        }
    }
    Err(error)
}
