//! Finding repeated names while a crate compiles, in linear time.

use attrium_grammar::kind::same_bytes;

/// A hash table of names, each with a number. It must have more slots than names.
pub(crate) struct NameSet<const SLOTS: usize>([Option<(&'static str, usize)>; SLOTS]);

const PRIME: u64 = (1 << 31) - 1;
const SCATTER: u64 = 950_706_376;

impl<const SLOTS: usize> NameSet<SLOTS> {
    pub(crate) const fn new() -> Self {
        Self([None; SLOTS])
    }

    /// Adds a name. If it is there already, this gives the number that it has.
    pub(crate) const fn insert(&mut self, name: &'static str, number: usize) -> Option<usize> {
        let (mut hash, mut bytes) = (0, name.as_bytes());
        // Each step is interpreted and a call is dearest, so this takes four bytes at a time and calls nothing.
        while let [a, b, c, d, rest @ ..] = bytes {
            let word = *a as u64 | (*b as u64) << 8 | (*c as u64) << 16 | (*d as u64) << 24;
            (hash, bytes) = ((hash + word) * SCATTER % PRIME, rest);
        }
        while let [byte, rest @ ..] = bytes {
            (hash, bytes) = ((hash + *byte as u64) * SCATTER % PRIME, rest);
        }
        let mut slot = hash as usize % SLOTS;
        while let Some((other, earlier)) = self.0[slot] {
            if same_bytes(other.as_bytes(), name.as_bytes()) {
                return Some(earlier);
            }
            slot = (slot + 1) % SLOTS;
        }
        self.0[slot] = Some((name, number));
        None
    }
}
