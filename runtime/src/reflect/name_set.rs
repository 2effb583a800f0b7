//! Finding repeated names while a crate compiles, in linear time.

use attrium_grammar::kind::same_bytes;

/// A hash table of names, each with a number. It must have more slots than names.
pub(crate) struct NameSet<const SLOTS: usize>([Option<(&'static str, usize)>; SLOTS]);

impl<const SLOTS: usize> NameSet<SLOTS> {
    pub(crate) const fn new() -> Self {
        Self([None; SLOTS])
    }

    /// Adds a name. If it is there already, this gives the number that it has.
    pub(crate) const fn insert(&mut self, name: &'static str, number: usize) -> Option<usize> {
        let (mut hash, mut bytes) = (0_u32, name.as_bytes());
        // Each step is interpreted, so a step takes as many bytes as it can.
        while let [a, b, c, d, rest @ ..] = bytes {
            let word = *a as u32 | (*b as u32) << 8 | (*c as u32) << 16 | (*d as u32) << 24;
            (hash, bytes) = ((hash ^ hash >> 15 ^ word).wrapping_mul(0x0100_0193), rest);
        }
        while let [byte, rest @ ..] = bytes {
            (hash, bytes) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), rest);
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
