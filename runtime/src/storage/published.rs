//! An array that readers use without a lock while a writer replaces it.

use std::marker::PhantomData;
use std::ptr;

use super::sync::{AtomicPtr, Ordering};

/// The newest of a series of arrays. Older ones stay allocated, since readers may still hold them.
pub(super) struct Published<T> {
    newest: AtomicPtr<Version<T>>,
    owns: PhantomData<Box<[T]>>,
}

struct Version<T> {
    items: Box<[T]>,
    older: AtomicPtr<Version<T>>,
}

impl<T> Version<T> {
    fn leak(items: Box<[T]>) -> *mut Self {
        Box::into_raw(Box::new(Self { items, older: AtomicPtr::new(ptr::null_mut()) }))
    }
}

impl<T: Send + Sync> Published<T> {
    pub(super) fn new(items: Box<[T]>) -> Self {
        Self { newest: AtomicPtr::new(Version::leak(items)), owns: PhantomData }
    }

    #[inline]
    pub(super) fn load(&self) -> &[T] {
        // SAFETY: `newest` always holds a pointer from `Version::leak`, freed only by `drop`, and
        // the acquire pairs with the release that published its contents.
        unsafe { &(*self.newest.load(Ordering::Acquire)).items }
    }

    pub(super) fn publish(&self, items: Box<[T]>) {
        let version = Version::leak(items);
        let older = self.newest.swap(version, Ordering::AcqRel);
        // SAFETY: `version` was leaked above and is freed only by `drop`.
        unsafe { &(*version).older }.store(older, Ordering::Relaxed);
    }
}

impl<T> Drop for Published<T> {
    fn drop(&mut self) {
        let mut next = self.newest.load(Ordering::Relaxed);
        while !next.is_null() {
            // SAFETY: each version is a leaked box that is in the chain once, and no reader is left.
            let version = unsafe { Box::from_raw(next) };
            next = version.older.load(Ordering::Relaxed);
        }
    }
}
