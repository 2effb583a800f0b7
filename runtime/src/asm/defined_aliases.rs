//! The aliases that a text defines, and their uses further on in it.

use std::collections::hash_map::Entry;

use super::Parser;
use crate::error::excerpt;
use crate::reflect::Class;
use crate::storage::Node;
use crate::{Error, Handle, Result, builtin};

/// What each `#name` and `!name` stands for.
pub(super) type DefinedAliases<'c> = ahash::HashMap<&'c [u8], Alias<'c>>;

#[derive(Clone, Copy)]
pub(super) struct Alias<'c> {
    node: Node<'c>,
    depth: usize,
    /// How much a verifier may have to read at each use, as for the dimensions of a type.
    parts: usize,
}

impl<'c> Parser<'c> {
    /// Parses `#name = attribute` or `!name = type`, for the rest of the text to use.
    pub(crate) fn alias_definition(&mut self) -> Result<()> {
        let class = if self.lexer.byte() == b'#' { Class::Attribute } else { Class::Type };
        let (start, noun) = (self.position(), class.noun());
        let name = self.sigil_name(class)?;
        let span = self.span_from(start);
        if name.contains(&b'.') {
            return Err(
                Error::new(format_args!("{noun} names with a '.' are reserved for dialect-defined names")).at(span)
            );
        }
        self.expect("=")?;
        self.recent = None;
        (self.deepest, self.parts) = (0, 0);
        let node = self.node(class)?;
        let Entry::Vacant(entry) = self.aliases.entry(name) else {
            return Err(Error::new(format_args!("redefinition of {noun} alias id '{}'", excerpt(&name[1..]))).at(span));
        };
        // Locations and the values of dialects form large graphs in real modules, and no verifier looks
        // into them or into a tuple.
        let is_inspected = node.info().is_bare()
            && builtin::LocationAttr::from_node(node).is_none()
            && builtin::TupleType::from_node(node).is_none();
        entry.insert(Alias { node, depth: self.deepest, parts: if is_inspected { self.parts } else { 0 } });
        Ok(())
    }

    /// Makes room for so many more definitions.
    pub(crate) fn expect_aliases(&mut self, count: usize) {
        self.aliases.reserve(count);
    }

    /// Defines a new name as a place in a file, or returns false.
    pub(crate) fn define_place(&mut self, name: &'c [u8], place: builtin::FileLineColRange<'c>) -> bool {
        let Entry::Vacant(entry) = self.aliases.entry(name) else { return false };
        entry.insert(Alias { node: place.node(), depth: 1, parts: 0 });
        true
    }

    pub(super) fn alias(&mut self, name: &'c [u8], start: usize) -> Result<Node<'c>> {
        let Some(&Alias { node, depth, parts }) = self.known_aliases().get(name) else {
            let mut known: Vec<_> = self.aliases.keys().filter_map(|known| str::from_utf8(known).ok()).collect();
            known.sort_unstable();
            let error = Error::new(format_args!("undefined symbol alias id '{}'", excerpt(&name[1..])));
            return Err(error.suggest(&excerpt(name), known).at(self.span_from(start)));
        };
        // The alias itself has been counted as a level.
        self.reach(self.depth + depth.saturating_sub(1))?;
        // The use is free. Whoever goes through the parts again pays for them.
        self.parts = self.parts.saturating_add(parts);
        Ok(node)
    }

    /// What a name with its sigil stands for. Opaque text does no work on the value, so this counts for no limit.
    pub(crate) fn defined_alias(&self, name: &[u8]) -> Option<Node<'c>> {
        self.known_aliases().get(name).map(|alias| alias.node)
    }

    /// A parser that has set out from another defines none of its own.
    #[inline]
    fn known_aliases(&self) -> &DefinedAliases<'c> {
        self.outer_aliases.unwrap_or(&self.aliases)
    }
}
