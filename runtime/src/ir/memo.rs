//! Pairs of an attribute and the place of its text.
//!
//! Modules repeat their attributes a great deal. Meeting one again then costs one lookup, where
//! parsing or printing it costs a visit to each of its parts.

use std::hash::Hash;
use std::hint::black_box;

use crate::Attr;

/// The table stops growing while 24 bits of a hash still find a slot.
const MOST: usize = 1 << 20;

/// A hash table whose slots can be fetched ahead. In a large module each lookup misses the cache,
/// and the misses of one operation's attributes overlap only if they are asked for together.
#[derive(Default)]
pub(super) struct Memo<'c> {
    keys: ahash::RandomState,
    slots: Vec<Option<Pair<'c>>>,
    len: usize,
    hits: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Pair<'c> {
    pub(super) attr: Attr<'c>,
    /// Where the text starts.
    pub(super) start: u32,
    /// The parser's is the hash of the text. The printer's has the text's length in its top byte.
    pub(super) hash: u32,
}

impl<'c> Memo<'c> {
    #[inline]
    pub(super) fn hash(&self, key: impl Hash) -> u32 {
        self.keys.hash_one(key) as u32
    }

    /// Whether to go on using the table. Once it has outgrown the cache, a miss costs more than
    /// the work that a hit saves, so a module that repeats little does better without it.
    #[inline]
    pub(super) fn pays(&self) -> bool {
        const TRIAL: usize = 1 << 16;
        self.len < TRIAL || self.hits >= self.len / 8
    }

    /// The first pair that `accept` takes, among those that may have this hash.
    #[inline]
    pub(super) fn find(&mut self, hash: u32, accept: impl FnMut(&Pair<'c>) -> bool) -> Option<Pair<'c>> {
        let found = self.candidates(hash).find(accept);
        self.hits += usize::from(found.is_some());
        found
    }

    #[inline]
    fn candidates(&self, hash: u32) -> impl Iterator<Item = Pair<'c>> {
        let mask = self.slots.len().wrapping_sub(1);
        (hash as usize..).map_while(move |index| *self.slots.get(index & mask)?)
    }

    /// Brings into the cache the slots of some hashes, and the text that they point to.
    #[inline]
    pub(super) fn fetch(&self, hashes: impl Iterator<Item = u32> + Clone, text: &[u8]) {
        /// Below this many slots, they are all in the cache.
        const CACHED: usize = 1 << 14;
        if self.slots.len() > CACHED && self.pays() {
            let start = |hash| self.slots[hash as usize & (self.slots.len() - 1)].map_or(0, |pair| pair.start as usize);
            black_box(hashes.clone().map(start).sum::<usize>());
            black_box(hashes.fold(0, |sum, hash| sum ^ text.get(start(hash)).unwrap_or(&0)));
        }
    }

    pub(super) fn insert(&mut self, pair: Pair<'c>) {
        if self.len == MOST {
            return;
        }
        self.len += 1;
        if self.len * 2 > self.slots.len() {
            let grown = vec![None; (self.slots.len() * 4).max(32)];
            std::mem::replace(&mut self.slots, grown).into_iter().flatten().for_each(|old| self.place(old));
        }
        self.place(pair);
    }

    #[inline]
    fn place(&mut self, pair: Pair<'c>) {
        let index = (pair.hash as usize + self.candidates(pair.hash).count()) & (self.slots.len() - 1);
        self.slots[index] = Some(pair);
    }
}
