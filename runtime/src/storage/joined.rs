//! Two strings end to end, made while a crate compiles.
//!
//! The compiler interprets every step, and the safe ways to copy and to check text take it hundreds.

/// A string of up to `CAPACITY` bytes.
pub(crate) struct Joined<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl<const CAPACITY: usize> Joined<CAPACITY> {
    pub(crate) const EMPTY: Self = Self { bytes: [0; CAPACITY], len: 0 };

    /// Appends a string, and says whether there was room for it.
    pub(crate) const fn push(&mut self, more: &str) -> bool {
        let (start, len) = (self.len, more.len());
        if start + len > CAPACITY {
            return false;
        }
        let (from, to) = (more as *const str as *const u8, &raw mut self.bytes as *mut u8);
        // SAFETY: the string fits the rest of the array, and is no part of it.
        unsafe { std::ptr::copy_nonoverlapping(from, to.add(start), len) };
        self.len = start + len;
        true
    }

    pub(crate) const fn as_str(&self) -> &str {
        // SAFETY: the first `len` bytes are whole strings.
        unsafe { &*(std::ptr::slice_from_raw_parts(&raw const self.bytes as *const u8, self.len) as *const str) }
    }
}
