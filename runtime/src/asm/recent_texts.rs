//! The texts of the values that a draft has printed lately. A program names the same few types over and over.

const SLOTS: usize = 1 << 10;
const LONGEST: usize = 1 << 9;
const CAPACITY: usize = 128 << 10;

#[derive(Clone, Copy, Default)]
struct Slot {
    key: usize,
    start: u32,
    len: u32,
}

/// A key has one slot, and takes it from any other.
pub(super) struct RecentTexts {
    slots: Box<[Slot; SLOTS]>,
    texts: Vec<u8>,
}

impl Default for RecentTexts {
    fn default() -> Self {
        Self { slots: Box::new([Slot::default(); SLOTS]), texts: Vec::new() }
    }
}

#[inline]
fn slot_of(key: usize) -> usize {
    ((key as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOTS.ilog2())) as usize
}

impl RecentTexts {
    /// Bytes that start with the text of a key, which is not 0, and its length.
    #[inline]
    pub(super) fn get(&self, key: usize) -> Option<(&[u8], usize)> {
        let slot = self.slots[slot_of(key)];
        (slot.key == key).then(|| (&self.texts[slot.start as usize..], slot.len as usize))
    }

    pub(super) fn insert(&mut self, key: usize, text: &[u8]) {
        if text.len() > LONGEST {
            return;
        }
        if self.texts.len() > CAPACITY {
            self.texts.clear();
            self.slots.fill(Slot::default());
        }
        self.slots[slot_of(key)] = Slot { key, start: self.texts.len() as u32, len: text.len() as u32 };
        self.texts.extend_from_slice(text);
    }
}
