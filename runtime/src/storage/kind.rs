//! A kind of attribute or type: its definition, and its state in one context.

use std::alloc::Layout;
use std::marker::PhantomData;
use std::ptr::{self, NonNull};
// A slot is a `static`, shared by all contexts, so it is outside what `sync` abstracts.
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::arena::Arena;
use super::node::{Header, NodeData};
use super::segments::Segments;
use super::sync::{AtomicPtr, Mutex};
use super::table::Table;
use super::{Adopt, Context, Scratch};
use crate::Result;
use crate::asm::{Parser, Printer};
use crate::param::Value;
use crate::reflect::KindInfo;

/// What the derive tells the runtime about one kind.
///
/// The trait is safe to implement: a wrong implementation gives wrong answers, not memory errors.
pub trait Kind: Sized + 'static {
    /// The author's own type, borrowing for `'c`.
    type Stored<'c>: Value<'c>;

    /// The kind's identity and description.
    const SLOT: &'static Slot<Self>;
    /// How many values `case` tells apart.
    const CASES: usize = 0;

    /// Proves `Stored` covariant, which rules out a cell that a short borrow could be put into.
    fn shorten<'s, 'l: 's>(value: &'s Self::Stored<'l>) -> &'s Self::Stored<'s>;

    /// Copies a value. The lifetimes are unrelated, so nothing borrowed can be passed through.
    fn adopt<'c>(value: &Self::Stored<'_>, adopt: &Adopt<'c>) -> Result<Self::Stored<'c>>;

    /// The position of a value among the few that the kind has, so that it needs no lookup.
    fn case(_value: &Self::Stored<'_>) -> Option<usize> {
        None
    }

    /// The form in which a value is uniqued, if the kind has one.
    fn normalize<'s>(_value: &Self::Stored<'s>, _scratch: &'s Scratch<'s>) -> Option<Self::Stored<'s>> {
        None
    }

    /// The author's verifier.
    fn verify<'c>(_value: &Self::Stored<'c>, _context: &'c Context) -> Result<()> {
        Ok(())
    }

    /// Prints what follows the mnemonic.
    fn print(value: &Self::Stored<'_>, printer: &mut Printer<'_>) {
        value.print(printer);
    }

    /// Parses what follows the mnemonic.
    fn parse<'c>(parser: &mut Parser<'c>) -> Result<Self::Stored<'c>> {
        Value::parse(parser)
    }
}

/// The identity of kind `K`. Invariant, so that it cannot stand in for another kind's.
pub struct Slot<K> {
    info: KindInfo,
    /// The kind's place in every context's directory. Zero, which no kind has, until first used.
    index: AtomicUsize,
    kind: PhantomData<fn(K) -> K>,
}

impl<K> Slot<K> {
    /// The slot of a kind, to be kept in a `static`.
    pub const fn new(info: KindInfo) -> Self {
        Self { info, index: AtomicUsize::new(0), kind: PhantomData }
    }

    /// The kind's description. Its address is unique to this slot.
    pub const fn info(&self) -> &KindInfo {
        &self.info
    }

    #[inline]
    pub(super) fn index(&self) -> usize {
        self.index.load(Relaxed)
    }

    pub(super) fn assign_index(&self) -> usize {
        static NEXT: AtomicUsize = AtomicUsize::new(1);
        if self.index() == 0 {
            // The loser of a race wastes its number and takes the winner's.
            let _ = self.index.compare_exchange(0, NEXT.fetch_add(1, Relaxed), Relaxed, Relaxed);
        }
        self.index()
    }
}

/// One kind in one context. Every node's header points to one of these.
pub(super) struct KindState {
    pub(super) info: &'static KindInfo,
    pub(super) context: NonNull<Context>,
    pub(super) table: Table,
    pub(super) nodes: Segments,
    /// The nodes that [`Kind::case`] numbers, each null until first used.
    pub(super) cases: Box<[AtomicPtr<Header>]>,
    pub(super) arena: Mutex<Arena>,
}

impl KindState {
    pub(super) fn new(info: &'static KindInfo, context: &Context, node: Layout, cases: usize) -> Self {
        Self {
            info,
            context: context.pinned().into(),
            table: Table::new(),
            nodes: Segments::new(node),
            cases: (0..cases).map(|_| AtomicPtr::new(ptr::null_mut())).collect(),
            arena: Mutex::new(Arena::default()),
        }
    }
}

/// The state of kind `K`, as proof that its nodes hold `K::Stored`.
pub(super) struct TypedState<'c, K>(&'c KindState, PhantomData<fn(K) -> K>);

impl<'c, K: Kind> TypedState<'c, K> {
    /// The state of `K`, if the context has used that kind.
    #[inline]
    pub(super) fn existing(context: &'c Context) -> Option<Self> {
        // Only `get_or_create` for `K` fills the entry at the index of a `Slot<K>`.
        Some(Self(context.kind(K::SLOT.index())?, PhantomData))
    }

    #[inline]
    pub(super) fn get_or_create(context: &'c Context) -> Result<Self> {
        Self::existing(context).map_or_else(|| Self::create(context), Ok)
    }

    #[cold]
    fn create(context: &'c Context) -> Result<Self> {
        let node = Layout::new::<NodeData<K::Stored<'c>>>();
        let state = KindState::new(K::SLOT.info(), context, node, K::CASES);
        Ok(Self(context.add_kind(K::SLOT.assign_index(), state)?, PhantomData))
    }

    #[inline]
    pub(super) fn erased(&self) -> &'c KindState {
        self.0
    }
}
