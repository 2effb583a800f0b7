//! Work that a thread does ahead of its turn, as on a later part of a text.
//!
//! Uniquing gives the same values in any order. The few things in a context that do depend on order,
//! such as a cell's body or a resource's name, are out of bounds to such work.

use std::cell::Cell;

thread_local! {
    /// Within [`ahead_of_turn`], whether the work has come upon something that has to wait.
    static HAS_TO_WAIT: Cell<Option<bool>> = const { Cell::new(None) };
}

/// Runs the work, which has no outcome if any part of it [`has_to_wait`].
pub(crate) fn ahead_of_turn<R>(work: impl FnOnce() -> R) -> Option<R> {
    struct Restore(Option<bool>);

    impl Drop for Restore {
        fn drop(&mut self) {
            HAS_TO_WAIT.set(self.0);
        }
    }

    let _outer = Restore(HAS_TO_WAIT.replace(Some(false)));
    Some(work()).filter(|_| HAS_TO_WAIT.get() == Some(false))
}

/// To be called before something that depends on order. If this is ahead of its turn, it gives up the work
/// and returns true.
#[cold]
pub(crate) fn has_to_wait() -> bool {
    HAS_TO_WAIT.replace(HAS_TO_WAIT.get().map(|_| true)).is_some()
}
