//! The graph of the values that a module's text holds, from which aliases are chosen.

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::mem;
use std::ops::Range;

use smallvec::SmallVec;

use crate::storage::Node;

/// An alias as opaque text has it, with its sigil.
pub(super) type WrittenName = SmallVec<[u8; 32]>;

#[derive(Default)]
pub(crate) struct Collector<'p> {
    /// In the order in which they were first met.
    pub(super) visited: Vec<Visited<'p>>,
    indices: ahash::HashMap<Node<'p>, usize>,
    /// The children of every value whose visit is over, end to end.
    children: Vec<usize>,
    /// The children so far of the values being visited.
    open_children: Vec<usize>,
    /// The values whose visit is over, in that order.
    finished: Vec<usize>,
    /// The names that opaque text calls values by, each with its rank among them.
    pub(super) written: ahash::HashMap<(usize, WrittenName), usize>,
    /// The names in opaque text that stand for no value.
    pub(super) undefined: ahash::HashSet<WrittenName>,
    /// The values that are printed but not visited.
    pub(super) overlooked: Vec<Node<'p>>,
    /// What the set-once cells of the visited values hold.
    pub(super) cell_contents: Vec<Node<'p>>,
    /// Whether what is met now may be defined after the module.
    pub(super) deferrable: bool,
}

pub(super) struct Visited<'p> {
    pub(super) node: Node<'p>,
    pub(super) suggestion: Option<Cow<'static, str>>,
    pub(super) is_written: bool,
    pub(super) deferrable: bool,
    children: Range<usize>,
}

/// The name that a value's kind would give it.
#[inline]
pub(super) fn suggestion(node: Node<'_>) -> Option<Cow<'static, str>> {
    node.info().alias(node).filter(|name| !name.is_empty())
}

impl<'p> Collector<'p> {
    /// Notes a mention of a value, and returns its index. The first also gets a mark for [`leave`](Self::leave).
    pub(super) fn meet(&mut self, node: Node<'p>) -> (usize, Option<usize>) {
        let (index, is_new) = match self.indices.entry(node) {
            Entry::Occupied(entry) => (*entry.get(), false),
            Entry::Vacant(entry) => (*entry.insert(self.visited.len()), true),
        };
        self.open_children.push(index);
        if is_new {
            let (suggestion, deferrable) = (suggestion(node), self.deferrable);
            self.visited.push(Visited { node, suggestion, is_written: false, deferrable, children: 0..0 });
        } else if !self.deferrable && self.visited[index].deferrable {
            self.forbid_deferring(index);
        }
        (index, is_new.then_some(self.open_children.len()))
    }

    pub(super) fn has_met(&self, node: Node<'p>) -> bool {
        self.indices.contains_key(&node)
    }

    fn forbid_deferring(&mut self, index: usize) {
        let mut pending = vec![index];
        while let Some(index) = pending.pop() {
            if mem::take(&mut self.visited[index].deferrable) {
                pending.extend_from_slice(&self.children[self.visited[index].children.clone()]);
            }
        }
    }

    /// Ends the visit of a value, whose children start at `mark`.
    pub(super) fn leave(&mut self, index: usize, mark: usize) {
        let start = self.children.len();
        self.children.extend(self.open_children.drain(mark..));
        self.visited[index].children = start..self.children.len();
        self.finished.push(index);
    }

    pub(super) fn add_written_name(&mut self, index: usize, name: &[u8]) {
        let rank = self.written.len();
        self.written.entry((index, name.into())).or_insert(rank);
        self.visited[index].is_written = true;
    }

    /// By value: 0 if there is no alias in it, and otherwise more than the depth of each child.
    /// As in MLIR, a value that holds itself counts there as one with no children.
    pub(super) fn depths(&self) -> Vec<usize> {
        let has_alias = |value: &Visited<'_>| usize::from(value.is_written || value.suggestion.is_some());
        let mut depths: Vec<_> = self.visited.iter().map(has_alias).collect();
        for &index in &self.finished {
            let children = &self.children[self.visited[index].children.clone()];
            if let Some(deepest @ 1..) = children.iter().map(|&child| depths[child]).max() {
                depths[index] = deepest + 1;
            }
        }
        depths
    }
}
