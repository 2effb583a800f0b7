//! The synchronisation primitives of the uniquer.

pub(super) use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64, Ordering};
pub(super) use std::sync::{Mutex, MutexGuard};

/// No author's code runs under these locks, so even a poisoned one guards consistent data.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
