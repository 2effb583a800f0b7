//! A kind of attribute or type: its identity, and its state in one context.

use std::alloc::Layout;
use std::ptr::NonNull;
// An index is in a `static`, shared by all contexts, so it is outside what `sync` abstracts.
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::arena::Arena;
use super::node::Header;
use super::segments::Segments;
use super::sync::Mutex;
use super::table::Table;
use super::{BUILTIN_CELLS, Context, Schema};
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

/// A kind's places in every context. Each is assigned when it is first used.
pub(crate) struct KindIndex {
    /// In the directory. No kind has zero.
    directory: AtomicUsize,
    /// Among the cells, for a kind with no fields. Until then it is far past the last.
    first_cell: AtomicUsize,
}

impl KindIndex {
    const NO_CELL: usize = usize::MAX / 2;

    pub(crate) const fn unassigned() -> Self {
        Self { directory: AtomicUsize::new(0), first_cell: AtomicUsize::new(Self::NO_CELL) }
    }

    #[inline]
    fn get(&self) -> usize {
        self.directory.load(Relaxed)
    }

    #[inline]
    pub(super) fn first_cell(&self) -> usize {
        self.first_cell.load(Relaxed)
    }

    fn assign(&self) -> usize {
        static NEXT: AtomicUsize = AtomicUsize::new(1);
        assign(&self.directory, 0, &NEXT, 1)
    }

    pub(super) fn assign_cells(&self, count: usize) -> usize {
        static NEXT: AtomicUsize = AtomicUsize::new(BUILTIN_CELLS);
        assign(&self.first_cell, Self::NO_CELL, &NEXT, count)
    }
}

/// The value of `place`, which takes the next `count` numbers if it is still `unassigned`.
fn assign(place: &AtomicUsize, unassigned: usize, next: &AtomicUsize, count: usize) -> usize {
    if place.load(Relaxed) == unassigned {
        // The loser of a race wastes its numbers and takes the winner's.
        let _ = place.compare_exchange(unassigned, next.fetch_add(count, Relaxed), Relaxed, Relaxed);
    }
    place.load(Relaxed)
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
            arena: Mutex::new(Arena::default()),
        };
        context.add_kind(info.index().assign(), state)
    }
}
