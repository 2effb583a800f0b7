//! The values that a context keeps at hand, so that getting one needs no lookup.

use std::ptr;

use super::node::{Header, Node};
use super::published::Published;
use super::sync::{AtomicPtr, Mutex, Ordering, lock};

/// The cells below this number are the builtins'. Each kind with no fields gets a range above it.
pub(crate) const BUILTIN_CELLS: usize = 64;

/// Numbered places for nodes. They are a cache: any may be empty, or be emptied by a race.
pub(super) struct Cells {
    first: [AtomicPtr<Header>; BUILTIN_CELLS],
    /// Indexed by the number of a cell. Its start is not used.
    rest: Published<AtomicPtr<Header>>,
    growing: Mutex<()>,
}

impl Cells {
    pub(super) fn new() -> Self {
        let first = std::array::from_fn(|_| AtomicPtr::new(ptr::null_mut()));
        Self { first, rest: Published::new(Box::default()), growing: Mutex::new(()) }
    }

    #[inline]
    pub(super) fn get(&self, number: usize) -> Option<&AtomicPtr<Header>> {
        self.first.get(number).or_else(|| self.rest.load().get(number))
    }

    pub(super) fn set(&self, number: usize, node: Node<'_>) {
        if self.get(number).is_none() {
            let _growing = lock(&self.growing);
            let old = self.rest.load();
            if number >= old.len() {
                let cell = |number| {
                    old.get(number).map_or(ptr::null_mut(), |cell: &AtomicPtr<_>| cell.load(Ordering::Acquire))
                };
                self.rest.publish((0..(number + 1).next_power_of_two()).map(cell).map(AtomicPtr::new).collect());
            }
        }
        if let Some(cell) = self.get(number) {
            cell.store(node.as_ptr(), Ordering::Release);
        }
    }

    pub(super) fn clear(&self) {
        self.first.iter().chain(self.rest.load()).for_each(|cell| cell.store(ptr::null_mut(), Ordering::Relaxed));
    }
}
