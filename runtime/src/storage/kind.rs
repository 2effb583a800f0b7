//! A kind of attribute or type: its identity, and its state in one context.

use std::alloc::Layout;
use std::ptr::{self, NonNull};
// An index is in a `static`, shared by all contexts, so it is outside what `sync` abstracts.
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::arena::Arena;
use super::node::Header;
use super::segments::Segments;
use super::sync::{AtomicPtr, Mutex};
use super::table::Table;
use super::{Context, Schema};
use crate::Result;
use crate::reflect::KindInfo;

/// Ties a derived type to its description.
///
/// # Safety
///
/// The schema of `INFO` describes `Stored`, whose fields are all [`Storable`](super::Storable).
pub unsafe trait Kind: Sized + 'static {
    /// The author's own type, borrowing for `'c`.
    type Stored<'c>: 'c;

    /// The kind's description, whose address is its identity.
    const INFO: &'static KindInfo;
}

/// A kind's place in every context's directory. Zero, which no kind has, until first used.
pub(crate) struct KindIndex(AtomicUsize);

impl KindIndex {
    pub(crate) const fn unassigned() -> Self {
        Self(AtomicUsize::new(0))
    }

    #[inline]
    fn get(&self) -> usize {
        self.0.load(Relaxed)
    }

    fn assign(&self) -> usize {
        static NEXT: AtomicUsize = AtomicUsize::new(1);
        if self.get() == 0 {
            // The loser of a race wastes its number and takes the winner's.
            let _ = self.0.compare_exchange(0, NEXT.fetch_add(1, Relaxed), Relaxed, Relaxed);
        }
        self.get()
    }
}

/// One kind in one context. Every node's header points to one of these.
pub(super) struct KindState {
    pub(super) info: &'static KindInfo,
    pub(super) schema: &'static Schema,
    pub(super) context: NonNull<Context>,
    pub(super) table: Table,
    pub(super) nodes: Segments,
    /// Where the value lies within a node, as in `NodeData`.
    pub(super) value_offset: usize,
    /// For a kind with no fields, the node of each case. Each is null until first used.
    pub(super) cases: Box<[AtomicPtr<Header>]>,
    pub(super) arena: Mutex<Arena>,
}

impl KindState {
    /// The state of a kind, if the context has used it.
    #[inline]
    pub(super) fn existing<'c>(info: &KindInfo, context: &'c Context) -> Option<&'c Self> {
        // Only `create` for this description fills the entry at its index.
        context.kind(info.index().get())
    }

    #[inline]
    pub(super) fn get_or_create<'c>(info: &'static KindInfo, context: &'c Context) -> Result<&'c Self> {
        Self::existing(info, context).map_or_else(|| Self::create(info, context), Ok)
    }

    #[cold]
    fn create<'c>(info: &'static KindInfo, context: &'c Context) -> Result<&'c Self> {
        let schema = info.schema();
        let (node, value_offset) =
            Layout::new::<Header>().extend(schema.layout).expect("a node fits the address space");
        let state = Self {
            info,
            schema,
            context: context.pinned().into(),
            table: Table::new(),
            nodes: Segments::new(node.pad_to_align()),
            value_offset,
            cases: (0..schema.few_values()).map(|_| AtomicPtr::new(ptr::null_mut())).collect(),
            arena: Mutex::new(Arena::default()),
        };
        context.add_kind(info.index().assign(), state)
    }
}
