//! Huge pages for large blocks. A lookup in a big table otherwise waits longer for the address to
//! be translated than for the entry, and filling a block takes a fault for every 4 KiB.

const HUGE_PAGE: usize = 2 << 20;

/// Asks the kernel to back the whole huge pages within a block with such pages. It may decline.
#[inline]
pub(super) fn advise(start: *const u8, len: usize) {
    let padding = start.addr().wrapping_neg() % HUGE_PAGE;
    let whole_pages = len.saturating_sub(padding) / HUGE_PAGE;
    #[cfg(target_os = "linux")]
    if whole_pages > 0 {
        // SAFETY: this advice changes neither the contents of memory nor what may be done with it.
        unsafe {
            libc::madvise(start.wrapping_add(padding).cast_mut().cast(), whole_pages * HUGE_PAGE, libc::MADV_HUGEPAGE)
        };
    }
    #[cfg(not(target_os = "linux"))]
    let _ = whole_pages;
}

/// An empty vector with room for `capacity` elements, on huge pages if it is large.
pub(crate) fn large_vec<T>(capacity: usize) -> Vec<T> {
    let vec = Vec::<T>::with_capacity(capacity);
    advise(vec.as_ptr().cast(), capacity * size_of::<T>());
    vec
}
