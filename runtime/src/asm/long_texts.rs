//! The long texts that a printer has written more than once.
//!
//! Shared values can double into far more text than the limit allows. Copying what repeats gets to
//! that limit at the speed of memory, however slow the leaves are to print.

use std::collections::hash_map::Entry;

use crate::storage::Node;

/// A shorter text is cheaper to print than to keep.
const SHORTEST: usize = 1 << 10;
const LONGEST: usize = 1 << 20;
const CAPACITY: usize = 64 * LONGEST;

#[derive(Default)]
pub(super) struct LongTexts {
    /// By the node's address. One that has been printed only once has no copy yet.
    texts: ahash::HashMap<usize, Option<Box<[u8]>>>,
    bytes: usize,
}

impl LongTexts {
    #[inline]
    pub(super) fn get(&self, node: Node<'_>) -> Option<&[u8]> {
        if self.bytes == 0 { None } else { self.texts.get(&node.address())?.as_deref() }
    }

    #[inline]
    pub(super) fn note(&mut self, node: Node<'_>, text: &[u8]) {
        if (SHORTEST..=LONGEST).contains(&text.len()) {
            self.insert(node, text);
        }
    }

    #[cold]
    fn insert(&mut self, node: Node<'_>, text: &[u8]) {
        if self.bytes > CAPACITY {
            *self = Self::default();
        }
        match self.texts.entry(node.address()) {
            Entry::Vacant(first) => _ = first.insert(None),
            Entry::Occupied(mut again) => {
                self.bytes += text.len();
                again.insert(Some(text.into()));
            }
        }
    }
}
