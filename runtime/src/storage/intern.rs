//! Finding a value, and storing it if it is new.
//!
//! Only the hit is generic, and is compiled where it is called. The miss is one function.

use super::arena::InlineArena;
use super::context::Destructor;
use super::kind::KindState;
use super::node::{Header, NodeData};
use super::schema::{Source, Temporary};
use super::uniqued::Stored;
use super::{Adopt, Context, Interned, KeyHasher, Kind, Node, Scratch, Uniqued};
use crate::reflect::KindInfo;
use crate::{Error, Result};

/// The stored value that a key describes. Takes no lock, allocates nothing and writes nothing.
#[inline(always)]
pub fn find<'c, H: Uniqued<'c>>(
    context: &'c Context,
    hash: impl FnOnce(&mut KeyHasher),
    matches: impl Fn(&'c Stored<'c, 'c, H>) -> bool,
) -> Result<H, Miss> {
    let hash = KeyHasher::run(context.hash_keys(), hash);
    let Some(state) = KindState::existing(H::Kind::INFO, context) else { return Err(Miss { hash }) };
    let found = state.table.find(hash, |id| {
        // SAFETY: an id enters the table only after `store` wrote a value of the kind at its place.
        unsafe {
            let candidate = Interned::<H::Kind>::from_raw(state.nodes.place::<NodeData<Stored<'c, 'c, H>>>(id).cast());
            matches(candidate.value()).then(|| candidate.node().assume())
        }
    });
    found.ok_or(Miss { hash })
}

/// What [`find`] knows of a key that it did not find.
pub struct Miss {
    hash: u32,
}

impl Miss {
    /// [`intern`], for the value that the key describes.
    #[inline]
    pub fn intern<'c, H: Uniqued<'c>>(self, context: &'c Context, value: &Stored<'_, 'c, H>) -> Result<H> {
        // SAFETY: by `Kind`, the value is of the kind, and so is its node.
        unsafe { Ok(add(H::Kind::INFO, context, self.hash, value as *const _ as Source)?.assume()) }
    }
}

/// The handle of a value, which is normalised, verified and copied if it is new.
#[inline]
pub fn intern<'a, 'c: 'a, H: Uniqued<'c>>(context: &'c Context, value: &Stored<'a, 'c, H>) -> Result<H> {
    // SAFETY: by `Kind`, the value is of the kind, and so is its node.
    unsafe { Ok(find_or_add(H::Kind::INFO, context, value as *const _ as Source)?.assume()) }
}

/// [`intern`], where the handle's type is not known.
#[inline]
pub(crate) fn intern_node<'c, K: Kind>(context: &'c Context, value: &K::Stored<'_>) -> Result<Node<'c>> {
    // SAFETY: by `Kind`, the value is of the kind.
    unsafe { find_or_add(K::INFO, context, value as *const _ as Source) }
}

/// [`intern`], for a kind with no fields. The node of the case at `position` needs no lookup.
#[inline]
pub fn intern_case<'a, 'c: 'a, H: Uniqued<'c>>(
    context: &'c Context,
    position: usize,
    value: &Stored<'a, 'c, H>,
) -> Result<H> {
    match context.frequent(H::Kind::INFO.index().first_cell() + position).and_then(Node::handle) {
        Some(found) => Ok(found),
        // SAFETY: by `Kind`, the value is of the kind, and so is its node.
        None => unsafe { Ok(keep_case(H::Kind::INFO, context, position, value as *const _ as Source)?.assume()) },
    }
}

/// # Safety
///
/// `value` is of the kind.
#[cold]
unsafe fn keep_case<'c>(
    info: &'static KindInfo,
    context: &'c Context,
    position: usize,
    value: Source,
) -> Result<Node<'c>> {
    // SAFETY: the caller's promise.
    let node = unsafe { find_or_add(info, context, value) }?;
    context.set_frequent(info.index().assign_cells(info.schema().case_count()) + position, node);
    Ok(node)
}

/// # Safety
///
/// `value` is of the kind.
pub(super) unsafe fn find_or_add<'c>(info: &'static KindInfo, context: &'c Context, value: Source) -> Result<Node<'c>> {
    let state = KindState::get_or_create(info, context)?;
    // SAFETY: the caller's promise.
    unsafe {
        let hash = state.hash(context, value);
        state.find(hash, value).map_or_else(|| add(info, context, hash, value), Ok)
    }
}

/// Stores a value that was not found, unless its normal form is there.
///
/// # Safety
///
/// `value` is of the kind.
#[inline(never)]
unsafe fn add<'c>(info: &'static KindInfo, context: &'c Context, hash: u32, value: Source) -> Result<Node<'c>> {
    let (state, scratch) = (KindState::get_or_create(info, context)?, Scratch::new(context));
    // SAFETY: the caller's promise, and the normal form is of the same kind.
    unsafe {
        debug_assert_eq!(hash, state.hash(context, value), "a key hashes as the value that it describes");
        let Some(normal) = state.schema.normal_form(value, &scratch) else { return state.insert(context, hash, value) };
        let hash = state.hash(context, normal.source());
        state.find(hash, normal.source()).map_or_else(|| state.insert(context, hash, normal.source()), Ok)
    }
}

/// Each `value` is of this kind, and each `context` owns this state.
impl KindState {
    #[inline]
    unsafe fn hash(&self, context: &Context, value: Source) -> u32 {
        // SAFETY: the caller's promise.
        KeyHasher::run(context.hash_keys(), |hasher| unsafe { self.schema.hash(value, hasher) })
    }

    #[inline]
    unsafe fn find(&self, hash: u32, value: Source) -> Option<Node<'_>> {
        self.table.find(hash, |id| {
            // SAFETY: an id enters the table only after `store` wrote its node.
            unsafe {
                let node = self.nodes.erased_place(id);
                self.schema
                    .same(value, node.add(self.value_offset).as_ptr().cast())
                    .then(|| Node::from_raw(node.cast()))
            }
        })
    }

    /// The author's code runs with no lock held, so it may make other values, or panic.
    unsafe fn insert(&self, context: &Context, hash: u32, value: Source) -> Result<Node<'_>> {
        let (adopt, memory) = (Adopt::permanent(context.pinned(), &self.arena), InlineArena::new());
        // SAFETY: the caller's promise. The adopted copy borrows only from the context.
        let node = unsafe {
            self.schema.verify(value, context)?;
            let adopted = Temporary::new(self.schema, &memory, |place| self.schema.adopt(value, &adopt, place))?;
            self.table.insert_or_find(hash, |id| self.store(context, id, adopted), || self.find(hash, value))
        };
        node.ok_or_else(|| Error::new("a context holds at most 2^32 values of one kind"))
    }

    /// Writes the node with a fresh id, under the table's lock.
    #[inline]
    unsafe fn store(&self, context: &Context, id: u32, value: Temporary<'_>) -> Node<'_> {
        self.nodes.reserve(id);
        // SAFETY: the segments were made for this layout, and no other node has this id.
        unsafe {
            let node = self.nodes.erased_place(id);
            let place = node.add(self.value_offset).as_ptr().cast();
            node.cast().write(Header { kind: self.into() });
            value.move_to(place);
            if let Some(run) = self.schema.drop {
                // Listed before it is visible, so whatever refers to it is listed later.
                context.add_destructor(Destructor { value: place, run });
            }
            Node::from_raw(node.cast())
        }
    }
}
