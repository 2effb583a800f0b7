//! Telling from the start of a body which of a dialect's kinds it is.

use attrium_grammar::kind::{Token, Verdict};

use super::{Lexer, Parser};
use crate::format::{Decision, Syntax};
use crate::reflect::{Class, DialectInfo, KindInfo};
use crate::storage::Node;
use crate::{Result, Ty};

/// The kind that has this mnemonic, or this other spelling.
#[inline]
pub(super) fn named(dialect: &DialectInfo, class: Class, name: &[u8]) -> Option<&'static KindInfo> {
    dialect.find(class, name).filter(|kind| !kind.is_bare())
}

/// The kinds with no mnemonic whose text can open with the next token, as listed.
pub(super) fn unnamed(dialect: &DialectInfo, class: Class, mut body: Lexer<'_>) -> Vec<&'static KindInfo> {
    let first: Token<'_> = body.token();
    let opens = |kind: &KindInfo| {
        let body = Syntax::Grammar(kind.grammar());
        matches!(Decision::Value(&body).decide(&[first]), Verdict::Yes)
    };
    dialect.kinds(class).iter().copied().filter(|kind| kind.mnemonic().is_empty() && opens(kind)).collect()
}

impl<'c> Parser<'c> {
    /// Parses all of the text as the body of one of `kinds`, of which there is at least one.
    ///
    /// A kind passes the turn on by failing before it takes a second token, so that no nested text is read twice.
    pub(super) fn first_that_fits(
        &mut self,
        kinds: &[&'static KindInfo],
        start: usize,
        self_type: Option<Ty<'c>>,
    ) -> Result<Node<'c>> {
        let (before, mut after_first) = (self.lexer, self.lexer);
        after_first.token();
        let (mut furthest, mut refusal) = (0, None);
        for kind in kinds {
            self.lexer = before;
            match self.whole_body(kind, start, self_type) {
                Err(error) if self.position() <= after_first.position() => {
                    // A kind that took the first token knows best what is wrong.
                    if self.position() > furthest || refusal.is_none() {
                        (furthest, refusal) = (self.position(), Some(error));
                    }
                }
                outcome => return outcome,
            }
        }
        Err(refusal.expect("there is a kind"))
    }
}
