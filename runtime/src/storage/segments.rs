//! The nodes of one kind, addressed by id.

use std::alloc::{self, Layout};
use std::ptr::{self, NonNull};

use super::pages;
use super::sync::{AtomicPtr, Ordering};

/// Memory for equally sized nodes that never move. Segment `s` holds the ids `2^s..2^(s+1)`.
pub(super) struct Segments {
    starts: [AtomicPtr<u8>; 32],
    node: Layout,
}

impl Segments {
    pub(super) fn new(node: Layout) -> Self {
        Self { starts: std::array::from_fn(|_| AtomicPtr::new(ptr::null_mut())), node }
    }

    /// The place of a node.
    ///
    /// # Safety
    ///
    /// `T` has the layout given to `new`, and `reserve(id)` happened before this call.
    #[inline]
    pub(super) unsafe fn place<T>(&self, id: u32) -> NonNull<T> {
        let segment = (id | 1).ilog2();
        let start = self.starts[segment as usize].load(Ordering::Relaxed).cast::<T>();
        // SAFETY: `reserve` allocated this segment, with room for `2^segment` nodes.
        unsafe { NonNull::new_unchecked(start.add((id ^ 1 << segment) as usize)) }
    }

    /// [`place`](Self::place), where the node's type is not known.
    ///
    /// # Safety
    ///
    /// `reserve(id)` happened before this call.
    #[inline]
    pub(super) unsafe fn erased_place(&self, id: u32) -> NonNull<u8> {
        let segment = (id | 1).ilog2();
        let start = self.starts[segment as usize].load(Ordering::Relaxed);
        // SAFETY: `reserve` allocated this segment, with room for `2^segment` nodes.
        unsafe { NonNull::new_unchecked(start.add((id ^ 1 << segment) as usize * self.node.size())) }
    }

    /// Makes room for a node. Calls are ordered by the table's lock.
    #[inline]
    pub(super) fn reserve(&self, id: u32) {
        let segment = id.ilog2() as usize;
        if self.starts[segment].load(Ordering::Relaxed).is_null() {
            self.allocate(segment);
        }
    }

    #[cold]
    fn allocate(&self, segment: usize) {
        let layout = self.layout(segment);
        // SAFETY: a node has a header, so the size is not zero.
        let start = unsafe { alloc::alloc(layout) };
        if start.is_null() {
            alloc::handle_alloc_error(layout);
        }
        pages::advise(start, layout.size());
        self.starts[segment].store(start, Ordering::Relaxed);
    }

    fn layout(&self, segment: usize) -> Layout {
        Layout::from_size_align(self.node.size().saturating_mul(1 << segment), self.node.align())
            .expect("the nodes of one kind fit the address space")
    }
}

impl Drop for Segments {
    fn drop(&mut self) {
        for (segment, start) in self.starts.iter().enumerate() {
            let start = start.load(Ordering::Relaxed);
            if !start.is_null() {
                // SAFETY: `allocate` made this block with this layout.
                unsafe { alloc::dealloc(start, self.layout(segment)) };
            }
        }
    }
}
