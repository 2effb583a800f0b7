//! Memory for strings and lists.

use std::alloc::Layout;
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::sync::Arc;

use super::pages;

/// Hands out uninitialised blocks that stay in place until it drops. Costs nothing while unused.
#[derive(Default)]
pub(super) struct Arena {
    bytes: once_cell::unsync::OnceCell<typed_arena::Arena<MaybeUninit<u8>>>,
    words: once_cell::unsync::OnceCell<typed_arena::Arena<MaybeUninit<u64>>>,
    /// Buffers that were filled elsewhere, and are used in place.
    pub(super) kept: Vec<Arc<Vec<u8>>>,
}

impl Arena {
    /// A block that nobody else has a pointer to.
    #[inline]
    pub(super) fn allocate(&self, layout: Layout) -> NonNull<u8> {
        if layout.align() == 1 {
            return block(self.bytes.get_or_init(typed_arena::Arena::new), layout.size());
        }
        let slack = layout.align().saturating_sub(align_of::<u64>());
        let words = (layout.size() + slack).div_ceil(size_of::<u64>());
        let start = block(self.words.get_or_init(typed_arena::Arena::new), words);
        let padding = start.addr().get().wrapping_neg() % layout.align();
        // SAFETY: the start is aligned for `u64`, so the padding is at most `slack`.
        unsafe { start.add(padding) }
    }
}

#[inline]
fn block<T>(arena: &typed_arena::Arena<MaybeUninit<T>>, count: usize) -> NonNull<u8> {
    if arena.uninitialized_array().len() < count {
        arena.reserve_extend(count);
        let chunk = arena.uninitialized_array();
        pages::advise(chunk.cast(), chunk.len() * size_of::<T>());
    }
    // SAFETY: the elements are `MaybeUninit`, so the arena may drop them uninitialised.
    NonNull::from(unsafe { arena.alloc_uninitialized(count) }).cast()
}
