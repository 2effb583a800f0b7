//! Huge pages for large blocks. A lookup in a big table otherwise waits longer for the address to
//! be translated than for the entry, and filling a block takes a fault for every 4 KiB.

use std::sync::atomic::{AtomicBool, Ordering};

const HUGE_PAGE: usize = 2 << 20;

static IS_WANTED: AtomicBool = AtomicBool::new(true);

/// Sets whether this process asks Linux for huge pages for large blocks from now on. It does at first.
///
/// They make large contexts faster, but memory then grows in steps of 2 MiB, and the advice stays on
/// memory that the allocator hands out again. A program that manages its own pages can turn them off.
///
/// ```
/// attrium::use_huge_pages(false);
/// ```
pub fn use_huge_pages(wanted: bool) {
    IS_WANTED.store(wanted, Ordering::Relaxed);
}

/// Asks the kernel to back the whole huge pages within a block with such pages. It may decline.
#[inline]
pub(super) fn advise(start: *const u8, len: usize) {
    let padding = start.addr().wrapping_neg() % HUGE_PAGE;
    let whole_pages = len.saturating_sub(padding) / HUGE_PAGE;
    #[cfg(target_os = "linux")]
    if whole_pages > 0 && IS_WANTED.load(Ordering::Relaxed) {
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

/// Makes room for so many more elements, on huge pages if that is large.
pub(crate) fn reserve_large<T>(vec: &mut Vec<T>, more: usize) {
    vec.reserve(more);
    advise(vec.as_ptr().cast(), vec.capacity() * size_of::<T>());
}

/// Zeros that are about to be overwritten. The kernel supplies large ones, so they are not written twice.
pub(crate) fn large_zeros(len: usize) -> Vec<u8> {
    let zeros = vec![0; len];
    advise(zeros.as_ptr(), len);
    zeros
}

/// Gives the kernel back the whole pages within bytes that are no longer needed. What they then hold is unspecified.
pub(crate) fn release(bytes: &mut [u8]) {
    #[cfg(target_os = "linux")]
    {
        // SAFETY: `sysconf` only reads a constant of the system.
        let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
        let padding = bytes.as_ptr().addr().wrapping_neg() % page;
        let len = bytes.len().saturating_sub(padding) / page * page;
        if len > 0 {
            // SAFETY: the pages are borrowed exclusively, stay mapped, and hold valid `u8`s whatever they become.
            unsafe { libc::madvise(bytes[padding..].as_mut_ptr().cast(), len, libc::MADV_DONTNEED) };
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = bytes;
}
