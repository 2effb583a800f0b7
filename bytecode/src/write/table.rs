//! The tables of a file while it is written.

use std::cmp::Reverse;
use std::hash::Hash;

/// Items without repeats. Each has an id, which is its position in the order of first use.
pub(super) struct Table<T> {
    pub(super) items: Vec<T>,
    ids: ahash::HashMap<T, u32>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { items: Vec::new(), ids: ahash::HashMap::default() }
    }
}

impl<T: Copy + Eq + Hash> Table<T> {
    #[inline]
    pub(super) fn id(&mut self, item: T) -> u32 {
        *self.ids.entry(item).or_insert_with(|| {
            self.items.push(item);
            (self.items.len() - 1) as u32
        })
    }

    pub(super) fn reserve(&mut self, count: usize) {
        self.ids.reserve(count);
    }

    pub(super) fn find(&self, item: T) -> Option<u32> {
        self.ids.get(&item).copied()
    }
}

/// The order that a table has in the file.
pub(super) struct Ranking {
    /// The ids, by index.
    pub(super) ids: Vec<u32>,
    /// The indices, by id.
    pub(super) indices: Vec<u32>,
}

impl Ranking {
    /// Puts the most used first. Among indices of one length, the items of a group go together.
    pub(super) fn new(uses: &[u32], group: impl Fn(u32) -> u32) -> Self {
        // Most items are locations, which are used once and need no sorting.
        let (mut ids, rare): (Vec<u32>, Vec<u32>) = (0..uses.len() as u32).partition(|&id| uses[id as usize] > 1);
        ids.sort_by_key(|&id| Reverse(uses[id as usize]));
        ids.extend([1, 0].into_iter().flat_map(|count| rare.iter().filter(move |&&id| uses[id as usize] == count)));
        // An index that carries a flag has a bit less.
        let limits = [0, 1 << 6, 1 << 7, 1 << 14, 1 << 21, usize::MAX].map(|limit| limit.min(ids.len()));
        for band in limits.windows(2) {
            ids[band[0]..band[1]].sort_by_key(|&id| group(id));
        }
        let mut indices = vec![0; ids.len()];
        for (index, &id) in (0..).zip(&ids) {
            indices[id as usize] = index;
        }
        Self { ids, indices }
    }
}
