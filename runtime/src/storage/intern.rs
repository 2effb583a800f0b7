//! Finding a value, and storing it if it is new.

use std::ptr::NonNull;

use super::context::Destructor;
use super::kind::TypedState;
use super::node::{Header, NodeData};
use super::sync::Ordering;
use super::{Adopt, Context, Interned, KeyHasher, Kind, Scratch};
use crate::param::Value;
use crate::{Error, Result};

/// The stored value that a key describes. Takes no lock, allocates nothing and writes nothing.
#[inline(always)]
pub fn find<'c, K: Kind>(
    context: &'c Context,
    hash: impl FnOnce(&mut KeyHasher),
    matches: impl Fn(&'c K::Stored<'c>) -> bool,
) -> Result<Interned<'c, K>, Miss> {
    let hash = KeyHasher::run(context.hash_keys(), hash);
    TypedState::existing(context).and_then(|state| state.find(hash, matches)).ok_or(Miss { hash })
}

/// What [`find`] knows of a key that it did not find.
pub struct Miss {
    hash: u32,
}

impl Miss {
    /// [`intern`], for the value that the key describes.
    #[inline(never)]
    pub fn intern<'c, K: Kind>(self, context: &'c Context, value: &K::Stored<'_>) -> Result<Interned<'c, K>> {
        debug_assert_eq!(self.hash, hash_of::<K>(context, value), "a key hashes as the value that it describes");
        TypedState::<K>::get_or_create(context)?.add(context, self.hash, value)
    }
}

#[inline]
fn hash_of<K: Kind>(context: &Context, value: &K::Stored<'_>) -> u32 {
    KeyHasher::run(context.hash_keys(), |hasher| value.hash_key(hasher))
}

/// The handle of a value, which is normalised, verified and copied if it is new.
#[inline]
pub fn intern<'a, 'c: 'a, K: Kind>(context: &'c Context, value: &K::Stored<'a>) -> Result<Interned<'c, K>> {
    match K::case(value).and_then(|case| TypedState::existing(context)?.case(case)) {
        Some(found) => Ok(found),
        None => look_up_or_insert(context, value),
    }
}

#[inline(never)]
fn look_up_or_insert<'c, K: Kind>(context: &'c Context, value: &K::Stored<'_>) -> Result<Interned<'c, K>> {
    let state = TypedState::<K>::get_or_create(context)?;
    let hash = hash_of::<K>(context, value);
    let handle = state.find_value(hash, value).map_or_else(|| Miss { hash }.intern(context, value), Ok)?;
    if let Some(cell) = K::case(value).and_then(|case| state.erased().cases.get(case)) {
        cell.store(handle.node().as_ptr(), Ordering::Release);
    }
    Ok(handle)
}

impl<'c, K: Kind> TypedState<'c, K> {
    #[inline]
    fn case(&self, case: usize) -> Option<Interned<'c, K>> {
        let node = NonNull::new(self.erased().cases.get(case)?.load(Ordering::Acquire))?;
        // SAFETY: only `look_up_or_insert` fills these cells, with nodes of kind `K` in this context.
        Some(unsafe { Interned::from_raw(node) })
    }

    #[inline(always)]
    fn find(&self, hash: u32, matches: impl Fn(&'c K::Stored<'c>) -> bool) -> Option<Interned<'c, K>> {
        let state = self.erased();
        state.table.find(hash, |id| {
            // SAFETY: an id enters the table only after `store` wrote a `K::Stored` at its place.
            let candidate = unsafe { Interned::from_raw(state.nodes.place::<NodeData<K::Stored<'c>>>(id).cast()) };
            matches(candidate.value()).then_some(candidate)
        })
    }

    fn find_value<'a>(&self, hash: u32, value: &K::Stored<'a>) -> Option<Interned<'c, K>> {
        self.find(hash, |stored| K::shorten(value).same(K::shorten(stored)))
    }

    /// Stores a value that was not found, unless its normal form is there.
    #[inline]
    fn add(&self, context: &'c Context, hash: u32, value: &K::Stored<'_>) -> Result<Interned<'c, K>> {
        let scratch = Scratch::new(context);
        let value = K::shorten(value);
        match K::normalize(value, &scratch).filter(|normal| !normal.same(value)) {
            None => self.insert(context, hash, value),
            Some(normal) => {
                let hash = hash_of::<K>(context, &normal);
                self.find_value(hash, &normal).map_or_else(|| self.insert(context, hash, &normal), Ok)
            }
        }
    }

    /// The author's code runs with no lock held, so it may make other values, or panic.
    fn insert(&self, context: &'c Context, hash: u32, value: &K::Stored<'_>) -> Result<Interned<'c, K>> {
        let state = self.erased();
        K::verify(K::shorten(value), context)?;
        let adopted = K::adopt(value, &Adopt::permanent(context.pinned(), &state.arena))?;
        let handle =
            state.table.insert_or_find(hash, |id| self.store(context, id, adopted), || self.find_value(hash, value));
        handle.ok_or_else(|| Error::new("a context holds at most 2^32 values of one kind"))
    }

    /// Writes the node with a fresh id, under the table's lock.
    fn store(&self, context: &'c Context, id: u32, value: K::Stored<'c>) -> Interned<'c, K> {
        let state = self.erased();
        state.nodes.reserve(id);
        // SAFETY: the segments were made for this layout, and no other node has this id.
        let node = unsafe {
            let place = state.nodes.place(id);
            place.write(NodeData { header: Header { kind: state.into() }, value });
            place.cast()
        };
        if std::mem::needs_drop::<K::Stored<'c>>() {
            // Listed before it is visible, so whatever refers to it is listed later.
            context.add_destructor(Destructor { node, run: drop_value::<K> });
        }
        // SAFETY: it was just initialised with a `K::Stored`.
        unsafe { Interned::from_raw(node) }
    }
}

/// # Safety
///
/// `node` is of kind `K`, and its value is not used again.
unsafe fn drop_value<K: Kind>(node: NonNull<Header>) {
    // SAFETY: the caller's promise. What the value borrows is freed only after all destructors.
    unsafe { (&raw mut (*node.cast::<NodeData<K::Stored<'_>>>().as_ptr()).value).drop_in_place() };
}
