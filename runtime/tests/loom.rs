//! Model-checks the uniquer's table: loom runs every interleaving that the memory model allows.
//!
//! The table's own source is compiled here a second time, against loom's atomics and locks.
#![allow(unsafe_code, reason = "the included files are the storage module's")]

#[expect(dead_code, reason = "the table uses only a part of it")]
#[path = "../src/storage/pages.rs"]
mod pages;
#[path = "../src/storage/published.rs"]
mod published;
#[path = "../src/storage/table.rs"]
mod table;

mod sync {
    pub use loom::sync::Mutex;
    pub use loom::sync::atomic::{AtomicPtr, AtomicU64, Ordering};

    pub fn lock<T>(mutex: &Mutex<T>) -> loom::sync::MutexGuard<'_, T> {
        mutex.lock().unwrap()
    }
}

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use loom::cell::UnsafeCell;
use loom::sync::Arc;
use loom::thread;
use table::Table;

/// The entries that the first array holds before it grows.
const BEFORE_GROWTH: u32 = 2;

/// A table of numbers. Loom fails a run that reads a node without a happens-before from its write.
struct Numbers {
    table: Table,
    nodes: [(AtomicU32, UnsafeCell<()>); 16],
}

impl Numbers {
    fn with(count: u32) -> Arc<Self> {
        let numbers = Self { table: Table::new(), nodes: Default::default() };
        for value in 0..count {
            numbers.intern(value, value);
        }
        Arc::new(numbers)
    }

    fn find(&self, hash: u32, value: u32) -> Option<u32> {
        self.table.find(hash, |id| {
            let (stored, access) = &self.nodes[id as usize];
            access.with(|_| stored.load(Relaxed) == value).then_some(id)
        })
    }

    fn intern(&self, hash: u32, value: u32) -> u32 {
        let store = |id: u32| {
            let (stored, access) = &self.nodes[id as usize];
            access.with_mut(|_| stored.store(value, Relaxed));
            id
        };
        self.find(hash, value).unwrap_or_else(|| {
            let inserted = self.table.insert_or_find(hash, store, || self.find(hash, value));
            inserted.expect("the table is not full")
        })
    }
}

/// Runs `there` on another thread while this one runs `here`.
fn race<A: 'static, B>(numbers: &Arc<Numbers>, there: fn(&Numbers) -> A, here: fn(&Numbers) -> B) -> (A, B) {
    let shared = Arc::clone(numbers);
    let other = thread::spawn(move || there(&shared));
    let own = here(numbers);
    (other.join().unwrap(), own)
}

#[test]
fn equal_values_get_one_id() {
    for count in [0, BEFORE_GROWTH] {
        loom::model(move || {
            let (a, b) = race(&Numbers::with(count), |numbers| numbers.intern(7, 70), |numbers| numbers.intern(7, 70));
            assert_eq!(a, b);
        });
    }
}

#[test]
fn colliding_values_get_two_ids() {
    loom::model(|| {
        let numbers = Numbers::with(0);
        let (a, b) = race(&numbers, |numbers| numbers.intern(7, 70), |numbers| numbers.intern(7, 71));
        assert_ne!(a, b);
        assert_eq!((numbers.find(7, 70), numbers.find(7, 71)), (Some(a), Some(b)));
    });
}

#[test]
fn a_lookup_during_growth_finds_old_values_and_only_whole_new_ones() {
    loom::model(|| {
        let numbers = Numbers::with(BEFORE_GROWTH);
        let old = numbers.find(1, 1);
        let (new, found) =
            race(&numbers, |numbers| numbers.intern(9, 9), |numbers| [1, 9].map(|value| numbers.find(value, value)));
        assert!(old.is_some() && found[0] == old);
        assert!(found[1].is_none_or(|id| id == new));
    });
}
