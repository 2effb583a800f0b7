//! The hash table of one kind: open addressing over atomic words.

use super::pages::large_vec;
use super::published::Published;
use super::sync::{AtomicU64, Mutex, Ordering, lock};

/// Ids start here, so that no entry is zero and the first segment holds several nodes.
const FIRST_ID: u32 = 8;
const INITIAL_SLOTS: usize = 8;
const SPARSE_BELOW: usize = 1 << 14;
/// Retired arrays are never freed. Quadrupling keeps them to a third of the live one, but beyond
/// this many slots the unused part of the live one would cost more.
const QUADRUPLE_BELOW: usize = 1 << 21;

/// Maps 32-bit hashes to node ids. An entry holds both, so a probe touches a node only when the
/// whole hash agrees, and growing touches none and calls no author's code.
pub(super) struct Table {
    slots: Published<AtomicU64>,
    /// The id of the next node. Its lock orders insertions and growth.
    next_id: Mutex<u32>,
}

impl Table {
    pub(super) fn new() -> Self {
        Self { slots: Published::new(empty_slots(INITIAL_SLOTS)), next_id: Mutex::new(FIRST_ID) }
    }

    /// The first answer of `accept` among the ids with this hash. Takes no lock, writes nothing.
    #[inline]
    pub(super) fn find<R>(&self, hash: u32, accept: impl FnMut(u32) -> Option<R>) -> Option<R> {
        probe(self.slots.load(), hash, accept).ok()
    }

    /// Adds an entry, once `initialize` has made its node ready for other threads to see, unless
    /// `find` finds an equal one that another thread added. Only `initialize` runs under the lock.
    ///
    /// Returns nothing if the ids are used up.
    #[inline]
    pub(super) fn insert_or_find<R>(
        &self,
        hash: u32,
        initialize: impl FnOnce(u32) -> R,
        find: impl Fn() -> Option<R>,
    ) -> Option<R> {
        // Every node with a lower id has been compared with the new one, and differs.
        let mut compared_below = 0;
        loop {
            let mut next_id = lock(&self.next_id);
            let (id, following) = (*next_id, next_id.checked_add(1)?);
            if (id - FIRST_ID) as usize >= capacity(self.slots.load().len()) {
                self.grow();
            }
            if let Err(vacant) = probe(self.slots.load(), hash, |other| (other >= compared_below).then_some(())) {
                let node = initialize(id);
                *next_id = following;
                vacant.store(u64::from(hash) << 32 | u64::from(id), Ordering::Release);
                return Some(node);
            }
            drop(next_id);
            if let Some(found) = find() {
                return Some(found);
            }
            compared_below = id;
        }
    }

    /// Called with the lock held, so the old array no longer changes.
    #[cold]
    fn grow(&self) {
        let old = self.slots.load();
        let new = empty_slots(old.len() * if old.len() < QUADRUPLE_BELOW { 4 } else { 2 });
        for entry in old.iter().map(|slot| slot.load(Ordering::Relaxed)).filter(|&entry| entry != 0) {
            if let Err(vacant) = probe(&new, (entry >> 32) as u32, |_| None::<()>) {
                vacant.store(entry, Ordering::Relaxed);
            }
        }
        self.slots.publish(new);
    }
}

/// How many entries an array takes before it is replaced. While it fits a cache, the cost of a
/// lookup is the mispredicted branch of a second probe, so it is kept sparse.
fn capacity(slots: usize) -> usize {
    if slots < SPARSE_BELOW { slots / 4 } else { slots / 8 * 5 }
}

fn empty_slots(count: usize) -> Box<[AtomicU64]> {
    let mut slots = large_vec(count);
    slots.resize_with(count, || AtomicU64::new(0));
    slots.into_boxed_slice()
}

/// Offers `accept` each id with this hash, and ends at the first vacant slot. There always is one.
#[inline]
fn probe<R>(slots: &[AtomicU64], hash: u32, mut accept: impl FnMut(u32) -> Option<R>) -> Result<R, &AtomicU64> {
    let mask = slots.len() - 1;
    let mut index = hash as usize;
    loop {
        let slot = &slots[index & mask];
        let entry = slot.load(Ordering::Acquire);
        if entry == 0 {
            return Err(slot);
        }
        if (entry >> 32) as u32 == hash
            && let Some(found) = accept(entry as u32)
        {
            return Ok(found);
        }
        index = index.wrapping_add(1);
    }
}
