//! Two strings end to end, made while a crate compiles.
//!
//! The compiler interprets every step, and the safe ways to copy and to check text take it hundreds.

/// A string of up to `CAPACITY` bytes.
pub(crate) struct Joined<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl<const CAPACITY: usize> Joined<CAPACITY> {
    /// Unless they are too long.
    pub(crate) const fn new(first: &str, second: &str) -> Option<Self> {
        let (middle, more) = (first.len(), second.len());
        if middle + more > CAPACITY {
            return None;
        }
        let mut bytes = [0; CAPACITY];
        let start = (&raw mut bytes).cast::<u8>();
        // SAFETY: both fit the array, which is no part of either.
        unsafe {
            start.copy_from_nonoverlapping(first.as_ptr(), middle);
            start.add(middle).copy_from_nonoverlapping(second.as_ptr(), more);
        }
        Some(Self { bytes, len: middle + more })
    }

    pub(crate) const fn as_str(&self) -> &str {
        // SAFETY: the first `len` bytes are two whole strings.
        unsafe { &*(std::ptr::slice_from_raw_parts((&raw const self.bytes).cast::<u8>(), self.len) as *const str) }
    }
}
