//! Starting a second parser further on in the same text, and going on from where it ends.

use super::Parser;
use super::defined_aliases::DefinedAliases;

/// What a parser knew when others set out from it.
pub(crate) struct Outset<'c> {
    aliases: DefinedAliases<'c>,
    /// How far each of the others may expand the text.
    budget: usize,
}

impl<'c> Parser<'c> {
    /// The start for so many others.
    pub(crate) fn outset(&self, others: usize) -> Outset<'c> {
        Outset { aliases: self.aliases.clone(), budget: self.budget / others }
    }

    /// Puts a new parser at a token.
    pub(crate) fn set_out(&mut self, outset: &'c Outset<'c>, position: usize) {
        (self.outer_aliases, self.budget) = (Some(&outset.aliases), outset.budget);
        self.lexer.seek(position);
    }

    /// How far this parser has expanded the text, unless it has read something whose meaning depends
    /// on the text before it.
    pub(crate) fn expanded_since(&self, outset: &Outset<'_>) -> Option<usize> {
        self.builtin.distinct.is_empty().then(|| outset.budget - self.budget)
    }

    /// Skips what another parser has read up to `end`, unless this one might read it otherwise.
    pub(crate) fn go_on_from(&mut self, outset: &Outset<'_>, end: usize, expanded: usize) -> bool {
        let is_same = self.aliases.len() == outset.aliases.len() && expanded <= self.budget;
        if is_same {
            self.budget -= expanded;
            self.lexer.seek(end);
        }
        is_same
    }
}
