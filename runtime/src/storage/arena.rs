//! Memory for strings and lists.

use std::alloc::Layout;
use std::cell::{Cell, UnsafeCell};
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::sync::Arc;

use once_cell::unsync::OnceCell;

use super::pages;

/// Hands out uninitialised blocks that stay in place until it drops. Costs nothing while unused.
pub(super) struct Arena {
    /// The part of the newest chunk that has not been handed out.
    free: Cell<NonNull<[u8]>>,
    chunks: OnceCell<typed_arena::Arena<MaybeUninit<u8>>>,
    /// Buffers that were filled elsewhere, and are used in place.
    pub(super) kept: Vec<Arc<Vec<u8>>>,
}

impl Default for Arena {
    #[inline]
    fn default() -> Self {
        Self { free: Cell::new(NonNull::from(&mut [][..])), chunks: OnceCell::new(), kept: Vec::new() }
    }
}

impl Arena {
    /// A block that nobody else has a pointer to.
    #[inline]
    pub(super) fn allocate(&self, layout: Layout) -> NonNull<u8> {
        let (block, rest) = split(self.free.get(), layout).unwrap_or_else(|| self.split_new_chunk(layout));
        self.free.set(rest);
        block
    }

    #[cold]
    fn split_new_chunk(&self, layout: Layout) -> (NonNull<u8>, NonNull<[u8]>) {
        let chunks = self.chunks.get_or_init(typed_arena::Arena::new);
        chunks.reserve_extend(layout.size() + layout.align());
        // SAFETY: the elements are `MaybeUninit`, so the arena may drop them uninitialised.
        let chunk = unsafe { chunks.alloc_uninitialized(chunks.uninitialized_array().len()) };
        let chunk = NonNull::slice_from_raw_parts(NonNull::from(&mut *chunk).cast(), chunk.len());
        pages::advise(chunk.as_ptr().cast(), chunk.len());
        split(chunk, layout).expect("the chunk has room for the block and its padding")
    }
}

/// An arena whose first blocks lie within itself, so that most short uses allocate nothing. The
/// blocks stay in place only while it is borrowed.
#[repr(C)]
pub(super) struct InlineArena {
    inline: UnsafeCell<MaybeUninit<[u8; Self::INLINE]>>,
    /// This counts down, since the optimiser would widen a store of zero here into clearing the whole buffer.
    left: Cell<usize>,
    /// Boxed, so that dropping an unused arena is one comparison.
    overflow: OnceCell<Box<Arena>>,
}

impl InlineArena {
    const INLINE: usize = 256;

    #[inline]
    pub(super) fn new() -> Self {
        Self {
            inline: UnsafeCell::new(MaybeUninit::uninit()),
            left: Cell::new(Self::INLINE),
            overflow: OnceCell::new(),
        }
    }

    /// A block that nobody else has a pointer to.
    #[inline]
    pub(super) fn allocate(&self, layout: Layout) -> NonNull<u8> {
        // SAFETY: `left` is at most the size of the buffer.
        let start = unsafe { NonNull::from(&self.inline).cast::<u8>().add(Self::INLINE - self.left.get()) };
        match split(NonNull::slice_from_raw_parts(start, self.left.get()), layout) {
            Some((block, rest)) => {
                self.left.set(rest.len());
                block
            }
            None => self.overflow.get_or_init(Box::default).allocate(layout),
        }
    }
}

/// The first block of a layout within `free`, which is part of one allocation, and what follows it.
#[inline]
fn split(free: NonNull<[u8]>, layout: Layout) -> Option<(NonNull<u8>, NonNull<[u8]>)> {
    let padding = free.addr().get().wrapping_neg() & (layout.align() - 1);
    let rest = free.len().checked_sub(padding + layout.size())?;
    // SAFETY: the padding and the block together are no longer than `free`.
    let (block, end) = unsafe { (free.cast::<u8>().add(padding), free.cast::<u8>().add(padding + layout.size())) };
    Some((block, NonNull::slice_from_raw_parts(end, rest)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_are_aligned_and_apart() {
        for first_size in [0, 1, InlineArena::INLINE - 1, InlineArena::INLINE, 5000] {
            let arena = InlineArena::new();
            let layouts = (0..200).map(|i| Layout::from_size_align((first_size + i * 7) % 5001, 1 << (i % 8)).unwrap());
            let mut blocks: Vec<_> = layouts.map(|layout| (arena.allocate(layout).addr().get(), layout)).collect();
            blocks.sort_by_key(|(start, layout)| (*start, layout.size()));
            assert!(blocks.iter().all(|(start, layout)| start.is_multiple_of(layout.align())));
            assert!(blocks.is_sorted_by(|(start, layout), (next, _)| start + layout.size() <= *next));
        }
    }
}
