//! Hashing of keys.

use std::hash::{BuildHasher, Hash, Hasher};

/// Hashes the fields of one value, with its context's random keys.
///
/// ahash spends a multiplication on each number up to 128 bits wide, so small fields are packed
/// first. Where the fields are known at compile time, the packing is a few constant shifts.
pub struct KeyHasher {
    hasher: ahash::AHasher,
    packed: u128,
    packed_bits: u32,
}

impl KeyHasher {
    /// The 32 bits that a table keeps of the key that `feed` describes.
    #[inline(always)]
    pub(super) fn run(keys: &ahash::RandomState, feed: impl FnOnce(&mut Self)) -> u32 {
        let mut key = Self { hasher: keys.build_hasher(), packed: 0, packed_bits: 0 };
        feed(&mut key);
        key.flush();
        key.hasher.finish() as u32
    }

    /// Adds a value to the key.
    #[inline]
    pub fn add(&mut self, value: &(impl Hash + ?Sized)) {
        value.hash(self);
    }

    /// Adds a string to the key. ahash mixes the length in by itself.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.hasher.write(bytes);
    }

    /// Adds a list to the key. Each item is packed by itself, so that the shifts stay constant.
    #[inline]
    pub(crate) fn list<T>(&mut self, items: impl ExactSizeIterator<Item = T>, mut add: impl FnMut(T, &mut Self)) {
        self.write_u32(items.len() as u32);
        self.flush();
        for item in items {
            add(item, self);
            self.flush();
        }
    }

    #[inline(always)]
    fn pack(&mut self, value: u64, bits: u32) {
        if self.packed_bits + bits > u128::BITS {
            self.flush();
        }
        self.packed |= u128::from(value) << self.packed_bits;
        self.packed_bits += bits;
    }

    #[inline(always)]
    fn flush(&mut self) {
        match self.packed_bits {
            0 => {}
            1..=64 => self.hasher.write_u64(self.packed as u64),
            _ => self.hasher.write_u128(self.packed),
        }
        (self.packed, self.packed_bits) = (0, 0);
    }
}

macro_rules! packed {
    ($($write:ident: $number:ty),*) => {$(
        #[inline(always)]
        fn $write(&mut self, value: $number) {
            self.pack(value as u64, <$number>::BITS);
        }
    )*};
}

impl Hasher for KeyHasher {
    packed!(write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64, write_usize: usize);

    #[inline]
    fn write_u128(&mut self, value: u128) {
        self.hasher.write_u128(value);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.bytes(bytes);
    }

    fn finish(&self) -> u64 {
        let mut key = Self { hasher: self.hasher.clone(), ..*self };
        key.flush();
        key.hasher.finish()
    }
}
