//! Hashing of keys.

use std::hash::{BuildHasher, Hash, Hasher};

/// Hashes the fields of one value, with its context's random keys.
pub struct KeyHasher(ahash::AHasher);

impl KeyHasher {
    /// The 32 bits that a table keeps of the key that `feed` describes.
    #[inline]
    pub(super) fn run(keys: &ahash::RandomState, feed: impl FnOnce(&mut Self)) -> u32 {
        let mut hasher = Self(keys.build_hasher());
        feed(&mut hasher);
        hasher.0.finish() as u32
    }

    /// Adds a value to the key.
    #[inline]
    pub fn add(&mut self, value: &(impl Hash + ?Sized)) {
        value.hash(&mut self.0);
    }

    /// Adds a string to the key. ahash mixes the length in by itself.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }
}
