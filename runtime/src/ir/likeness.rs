//! Recognising an operation that is like one met lately. A program has the same few over and over, on other values.

use super::Op;
use crate::Handle;

/// The most types and attributes that a likeness holds. With its head, they fill a line of the cache.
const MOST_PARTS: usize = 7;
const MOST_ENTRIES: usize = 1 << 11;

/// An operation's name, types and attributes: all but which values it uses and where it stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Likeness {
    /// The name, and how many parts there are of each kind. That of an operation is never 0.
    head: u64,
    /// Addresses, and 0 for an empty slot.
    parts: [usize; MOST_PARTS],
}

impl Op<'_, '_> {
    /// Unless it has regions, successors or too many parts. Only those of one module can be compared.
    #[inline(always)]
    pub(super) fn likeness(self) -> Option<Likeness> {
        let (data, slots) = (self.data(), self.slots());
        let (operands, results, attrs) =
            (data.operands.len as usize, data.results.len as usize, data.attrs.len as usize);
        if data.links.is_some() || operands + results + slots.len() + 2 * attrs > MOST_PARTS {
            return None;
        }
        let (mut parts, mut len) = ([0; MOST_PARTS], 0);
        let mut push = |address| {
            parts[len] = address;
            len += 1;
        };
        let (graph, types) = (&self.module.graph, &self.module.types);
        graph.uses.0[data.operands.range()].iter().for_each(|used| push(types[used.value.index()].node().address()));
        types[data.results.range()].iter().for_each(|ty| push(ty.node().address()));
        slots.iter().for_each(|slot| push(slot.map_or(0, |value| value.node().address())));
        if attrs > 0 {
            for entry in self.discardable_attrs() {
                push(entry.name.node().address());
                push(entry.value.node().address());
            }
        }
        let head = (data.name.index() as u64 + 1) << 24 | (operands << 16 | results << 8 | attrs) as u64;
        Some(Likeness { head, parts })
    }
}

impl Likeness {
    /// `==` would call `memcmp`.
    #[inline]
    fn is(&self, other: &Self) -> bool {
        let differences = self.parts.iter().zip(&other.parts).fold(0, |found, (own, other)| found | (own ^ other));
        self.head == other.head && differences == 0
    }

    #[inline]
    fn hash(&self) -> usize {
        let folded = self.parts.iter().fold(self.head, |hash, &part| hash.rotate_left(9) ^ part as u64);
        (folded.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - MOST_ENTRIES.ilog2())) as usize
    }
}

/// A value for each of some recent likenesses. Each has one place, and takes it from any other.
///
/// It grows as it is filled, so that a small module pays nothing for the room that a large one needs.
#[derive(Default)]
pub(super) struct Recent<V> {
    entries: Vec<(Likeness, V)>,
    insertions: usize,
}

impl<V: Default> Recent<V> {
    #[inline]
    pub(super) fn get(&self, likeness: &Likeness) -> Option<&V> {
        let (found, value) = self.entries.get(likeness.hash() & self.entries.len().wrapping_sub(1))?;
        found.is(likeness).then_some(value)
    }

    /// Enters a likeness. Its value is that of the one it replaces, to be overwritten.
    pub(super) fn insert(&mut self, likeness: Likeness) -> &mut V {
        self.insertions += 1;
        if self.insertions > self.entries.len() / 2 && self.entries.len() < MOST_ENTRIES {
            // Most of the earlier entries are now out of place, and come again if they matter.
            self.entries.resize_with((4 * self.entries.len()).max(8), Default::default);
        }
        let place = likeness.hash() & (self.entries.len() - 1);
        let (key, value) = &mut self.entries[place];
        *key = likeness;
        value
    }
}
