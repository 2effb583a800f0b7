//! The values that a module's parser has read lately, by their text. A program names the same few over and over.
//!
//! Only a text that ends with the bracket that closes it is kept, since no token after that can belong to it.

use super::Parser;
use crate::Result;
use crate::reflect::Class;
use crate::storage::Node;

const SLOTS: usize = 1 << 10;
/// How far ahead the first `>` may be, up to which a text is hashed.
const LONGEST_KEY: usize = 128;
/// A shorter module does not repay the clearing of the slots.
const SHORTEST_MODULE: usize = 16 << 10;

#[derive(Clone, Copy)]
struct Reading<'c> {
    text: &'c [u8],
    node: Node<'c>,
    /// The depth at which it was within the limit, and how many parts it counted for.
    depth: u32,
    parts: u32,
}

/// A text has one slot, and takes it from any other.
pub(super) struct RecentValues<'c>(Box<[Option<Reading<'c>>]>);

#[inline]
fn slot_of(text: &[u8]) -> Option<usize> {
    let end = memchr::memchr(b'>', &text[..text.len().min(LONGEST_KEY)])?;
    Some(ahash::RandomState::with_seeds(0, 0, 0, 0).hash_one(&text[..end]) as usize % SLOTS)
}

impl<'c> Parser<'c> {
    /// Starts to remember what texts stand for. The definition of an alias may change that, and so ends it.
    pub(crate) fn remember_values(&mut self) {
        if self.lexer.rest().len() >= SHORTEST_MODULE {
            self.recent = Some(RecentValues(vec![None; SLOTS].into()));
        }
    }

    /// Runs `parse`, unless the text ahead has lately been read as a value of this class.
    #[inline]
    pub(super) fn recent_or(&mut self, class: Class, parse: fn(&mut Self) -> Result<Node<'c>>) -> Result<Node<'c>> {
        let is_bracketed = match class {
            Class::Type => matches!(self.lexer.byte(), b'!' | b'm' | b't' | b'v'),
            Class::Attribute => matches!(self.lexer.byte(), b'#' | b'a'),
        };
        match is_bracketed && self.recent.is_some() && self.depth <= 1 {
            true => self.recall_or(class, parse),
            false => parse(self),
        }
    }

    fn recall_or(&mut self, class: Class, parse: fn(&mut Self) -> Result<Node<'c>>) -> Result<Node<'c>> {
        let (rest, before) = (self.lexer.rest(), (self.position(), self.parts, self.budget));
        let Some(slot) = slot_of(rest).filter(|_| self.open_cells.is_empty()) else { return parse(self) };
        // An attribute may go on with a colon and a type.
        let ends_at = |after: super::Lexer<'_>| class == Class::Type || after.byte() != b':';
        if let Some(known) = self.recent.as_ref().and_then(|recent| recent.0[slot])
            && (known.node.info().class(), known.depth as usize) == (class, self.depth)
            && rest.starts_with(known.text)
        {
            let mut after = self.lexer;
            after.advance(known.text.len());
            if ends_at(after) {
                (self.lexer, self.parts) = (after, self.parts.saturating_add(known.parts as usize));
                return Ok(known.node);
            }
        }
        let node = parse(self)?;
        let text = &rest[..self.lexer.token_end() - before.0];
        if text.ends_with(b">")
            && ends_at(self.lexer)
            && self.budget == before.2
            && let (Some(recent), Ok(parts)) = (&mut self.recent, (self.parts - before.1).try_into())
        {
            recent.0[slot] = Some(Reading { text, node, depth: self.depth as u32, parts });
        }
        Ok(node)
    }
}
