//! Telling from the start of a body which of a dialect's kinds it is.

use attrium_grammar::kind::{Token, Verdict};

use super::{Lexer, Parser};
use crate::format::{Decision, Syntax};
use crate::reflect::{Class, DialectInfo, KindInfo};
use crate::storage::Node;
use crate::{Error, Result, Ty};

/// The kind that has this mnemonic, or this other spelling.
#[inline]
pub(super) fn named(dialect: &DialectInfo, class: Class, name: &[u8]) -> Option<&'static KindInfo> {
    let spells = |kind: &&KindInfo| kind.spellings().iter().any(|spelling| spelling.as_bytes() == name);
    let kind = dialect.find(class, name).or_else(|| dialect.kinds(class).iter().copied().find(spells));
    kind.filter(|kind| !kind.is_bare() && !name.is_empty())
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
        let mut refusal: Option<Error> = None;
        for kind in kinds {
            self.lexer = before;
            match self.whole_body(kind, start, self_type) {
                Err(error) if self.position() <= after_first.position() => {
                    // A verifier's error is put at the start, and says more than any parser's.
                    let is_verifiers = |error: &Error| error.span().is_some_and(|span| span.start == start);
                    refusal = refusal.filter(is_verifiers).or(Some(error));
                }
                outcome => return outcome,
            }
        }
        Err(refusal.expect("there is a kind"))
    }
}
