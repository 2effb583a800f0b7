//! The hash table of one kind: open addressing over atomic words.

use super::published::Published;
use super::sync::{AtomicU64, Mutex, Ordering, lock};

/// Ids start here, so that no entry is zero and the first segment holds several nodes.
pub(super) const FIRST_ID: u32 = 8;
const INITIAL_SLOTS: usize = 8;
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

/// What came of [`Table::insert`].
pub(super) enum Insertion<R> {
    Done(R),
    /// An entry that the caller has not compared has the same hash. Look again, then retry with
    /// this as `compared_below`.
    Contested(u32),
    Full,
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

    /// Adds an entry, once `initialize` has made its node ready for other threads to see.
    ///
    /// The caller vouches that no node with an id below `compared_below` equals the new one.
    pub(super) fn insert<R>(&self, hash: u32, compared_below: u32, initialize: impl FnOnce(u32) -> R) -> Insertion<R> {
        let mut next_id = lock(&self.next_id);
        let id = *next_id;
        if id == u32::MAX {
            return Insertion::Full;
        }
        let entries = (id - FIRST_ID) as usize;
        if entries >= self.slots.load().len() / 8 * 5 {
            self.grow();
        }
        let Err(vacant) = probe(self.slots.load(), hash, |other| (other >= compared_below).then_some(())) else {
            return Insertion::Contested(id);
        };
        let node = initialize(id);
        *next_id += 1;
        vacant.store(u64::from(hash) << 32 | u64::from(id), Ordering::Release);
        Insertion::Done(node)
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

fn empty_slots(count: usize) -> Box<[AtomicU64]> {
    (0..count).map(|_| AtomicU64::new(0)).collect()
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
