//! Pointers to stored values.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ptr::{self, NonNull};

use super::kind::KindState;
use super::sync::{AtomicPtr, Ordering};
use super::{Context, Kind, Schema};
use crate::reflect::KindInfo;

pub(super) struct Header {
    pub(super) kind: NonNull<KindState>,
}

#[repr(C)]
pub(super) struct NodeData<T> {
    pub(super) header: Header,
    pub(super) value: T,
}

/// A stored value of any kind, in a context that lives for `'c`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Node<'c>(NonNull<Header>, PhantomData<&'c Context>);

// SAFETY: a node gives only shared access to its value and its context, and both are `Sync`.
unsafe impl Send for Node<'_> {}
// SAFETY: as for `Send`.
unsafe impl Sync for Node<'_> {}

impl<'c> Node<'c> {
    /// Reads a cell that holds null or a node.
    ///
    /// # Safety
    ///
    /// Only nodes of a context that lives for `'c` are ever stored in the cell.
    #[inline]
    pub(super) unsafe fn load(cell: &AtomicPtr<Header>) -> Option<Self> {
        NonNull::new(cell.load(Ordering::Acquire)).map(|header| Self(header, PhantomData))
    }

    /// The node as one pointer, for the C API.
    #[inline]
    pub fn into_raw(self) -> NonNull<()> {
        self.0.cast()
    }

    /// Undoes [`into_raw`](Self::into_raw).
    ///
    /// # Safety
    ///
    /// `raw` came from a node of a context that lives for `'c`.
    #[inline]
    pub unsafe fn from_raw(raw: NonNull<()>) -> Self {
        Self(raw.cast(), PhantomData)
    }

    pub(super) fn as_ptr(self) -> *mut Header {
        self.0.as_ptr()
    }

    /// A number that no other live node has.
    #[inline]
    pub(crate) fn address(self) -> usize {
        self.0.addr().get()
    }

    #[inline]
    fn state(self) -> &'c KindState {
        // SAFETY: the node and the state of its kind are freed only with the context.
        unsafe { self.0.as_ref().kind.as_ref() }
    }

    #[inline]
    pub(super) fn schema(self) -> &'static Schema {
        self.state().schema
    }

    /// The value, which is of the type that [`schema`](Self::schema) describes.
    #[inline]
    pub(super) fn value(self) -> *const () {
        // SAFETY: the value lies within the node.
        unsafe { self.0.byte_add(self.state().value_offset) }.as_ptr().cast()
    }

    /// The description of the node's kind.
    #[inline]
    pub fn info(self) -> &'static KindInfo {
        self.state().info
    }

    /// The context that owns the node.
    #[inline]
    pub fn context(self) -> &'c Context {
        // SAFETY: it points into the context's pinned state, which lives for `'c`.
        unsafe { self.state().context.as_ref() }
    }

    /// The same node for the whole life of `context`, if that is its owner.
    #[inline]
    pub(crate) fn owned_by(self, context: &Context) -> Option<Node<'_>> {
        (self.context() == context).then_some(Node(self.0, PhantomData))
    }
}

/// A node known to be of kind `K`. Invariant in `K`, so that it cannot coerce to another kind.
#[repr(transparent)]
pub struct Interned<'c, K>(Node<'c>, PhantomData<fn(K) -> K>);

impl<'c, K: Kind> Interned<'c, K> {
    /// # Safety
    ///
    /// `header` starts an initialised node of kind `K`, in a context that lives for `'c`.
    #[inline]
    pub(super) unsafe fn from_raw(header: NonNull<Header>) -> Self {
        Self(Node(header, PhantomData), PhantomData)
    }

    /// The node, if it is of kind `K`.
    #[inline]
    pub fn from_node(node: Node<'c>) -> Option<Self> {
        ptr::eq(node.info(), K::INFO).then_some(Self(node, PhantomData))
    }

    /// Forgets the kind.
    #[inline]
    pub fn node(self) -> Node<'c> {
        self.0
    }

    /// The stored value.
    #[inline]
    pub fn value(self) -> &'c K::Stored<'c> {
        // SAFETY: the node is of kind `K`. Its value borrows for the life of the context, which
        // `'c` may be shorter than; that is harmless, as a stored value is covariant.
        unsafe { &self.0.0.cast::<NodeData<K::Stored<'c>>>().as_ref().value }
    }
}

impl<K> Clone for Interned<'_, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Interned<'_, K> {}

impl<K> PartialEq for Interned<'_, K> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<K> Eq for Interned<'_, K> {}

impl<K> Hash for Interned<'_, K> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}
