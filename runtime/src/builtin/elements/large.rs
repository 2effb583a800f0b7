//! Large element data, which attributes and printed texts share instead of copying it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Context;
use crate::storage::{Adopt, large_vec};

/// The fewest bytes that are worth sharing.
pub(super) const SIZE: usize = 64 << 10;

/// A buffer that a context's attributes point into.
#[derive(Clone)]
pub(super) struct Shared(Arc<Vec<u8>>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// A context's buffers, by their address.
type Buffers = ahash::HashMap<usize, Shared>;

fn buffers(context: &Context) -> MutexGuard<'_, Buffers> {
    context.extension::<Mutex<Buffers>>().lock().unwrap_or_else(PoisonError::into_inner)
}

/// The context's buffer that holds just these bytes, if there is one.
#[inline]
pub(super) fn find(context: &Context, bytes: &[u8]) -> Option<Shared> {
    if bytes.len() < SIZE {
        return None;
    }
    buffers(context).get(&bytes.as_ptr().addr()).filter(|buffer| buffer.0.len() == bytes.len()).cloned()
}

/// Stores bytes. Large ones are copied only if they are neither `owner`'s nor the context's already.
#[inline]
pub(super) fn adopt<'x>(adopt: &Adopt<'x>, bytes: &[u8], owner: Option<&Arc<Vec<u8>>>, align: usize) -> &'x [u8] {
    if bytes.len() < SIZE {
        return adopt.bytes(bytes, align);
    }
    let buffer = owner.cloned().or_else(|| Some(find(adopt.context(), bytes)?.0)).unwrap_or_else(|| {
        let mut copy = large_vec(bytes.len());
        copy.extend_from_slice(bytes);
        Arc::new(copy)
    });
    let stored = adopt.shared_bytes(&buffer, align);
    if stored.as_ptr() == buffer.as_ptr() {
        buffers(adopt.context()).insert(stored.as_ptr().addr(), Shared(buffer));
    }
    stored
}
