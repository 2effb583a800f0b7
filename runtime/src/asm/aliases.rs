//! Choosing, ordering and printing the aliases of a module's attributes and types.
//!
//! Aliases are found by printing, so a value that no text mentions gets none.

use std::collections::hash_map::Entry;
use std::mem;
use std::ops::Range;

use super::Printer;
use super::alias_names::{Namer, valid_name};
use super::long_texts::LongTexts;
use crate::Handle;
use crate::reflect::Class;
use crate::storage::Node;

/// What a printer does about aliases.
#[derive(Default)]
pub(crate) enum Aliases<'p> {
    /// Prints every value in full.
    #[default]
    Off,
    /// Prints every value in full, and gives up at the first that wants an alias.
    Watching,
    /// Has given up.
    Wanted,
    /// Visits each value once, and prints nothing of use.
    Collecting(Box<Collector<'p>>),
    /// Prints the aliases that were chosen.
    Named(Box<Table<'p>>),
}

#[derive(Default)]
pub(crate) struct Collector<'p> {
    /// In the order in which they were first met.
    visited: Vec<Visited<'p>>,
    indices: ahash::HashMap<Node<'p>, usize>,
    /// The children of every value whose visit is over, end to end.
    children: Vec<usize>,
    /// The children so far of the values being visited.
    open_children: Vec<usize>,
    /// Whether what is met now may be defined after the module.
    deferrable: bool,
}

struct Visited<'p> {
    node: Node<'p>,
    name: Option<String>,
    /// 0 if there is no alias in the value, and otherwise more than the depth of each child.
    depth: usize,
    deferrable: bool,
    children: Range<usize>,
}

pub(crate) struct Table<'p> {
    definitions: Vec<Definition<'p>>,
    /// By the node's address, the place of its name in `text`.
    names: ahash::HashMap<usize, Range<usize>>,
    text: Vec<u8>,
}

struct Definition<'p> {
    node: Node<'p>,
    name: Range<usize>,
    /// Whether it comes after the module.
    deferred: bool,
}

impl Aliases<'_> {
    pub(crate) fn collecting() -> Self {
        Self::Collecting(Box::default())
    }

    /// Names what has been collected. A value among the `pinned` keeps that name and definition.
    pub(crate) fn named(self, pinned: &[(Box<[u8]>, Node<'_>)]) -> Self {
        let Self::Collecting(collector) = self else { return self };
        let mut wanted: Vec<_> = collector
            .visited
            .into_iter()
            .filter_map(|mut value| Some((valid_name(&value.name.take()?), value)))
            .collect();
        wanted.sort_by(|(left_name, left), (right_name, right)| {
            let rank = |value: &Visited<'_>| (value.depth, value.node.info().class() == Class::Attribute);
            rank(left).cmp(&rank(right)).then_with(|| left_name.cmp(right_name))
        });
        let mut namer = Namer::default();
        let (mut definitions, mut names, mut text) = (Vec::new(), Vec::with_capacity(wanted.len()), Vec::new());
        pinned.iter().for_each(|(name, _)| namer.reserve(&name[1..]));
        let pinned: ahash::HashMap<_, _> = pinned.iter().map(|(name, node)| (node.address(), name)).collect();
        for (name, Visited { node, deferrable, .. }) in wanted {
            let start = text.len();
            if let Some(name) = pinned.get(&node.address()) {
                text.extend_from_slice(name);
            } else {
                text.push(node.info().class().sigil());
                namer.write_unique(&name, &mut text);
                definitions.push(Definition { node, name: start..text.len(), deferred: deferrable });
            }
            names.push((node.address(), start..text.len()));
        }
        // Filled in one go, the table's cache misses overlap.
        Self::Named(Box::new(Table { definitions, names: names.into_iter().collect(), text }))
    }
}

#[inline]
fn suggestion(node: Node<'_>) -> Option<String> {
    node.info().alias(node).filter(|name| !name.is_empty())
}

impl<'p> Collector<'p> {
    /// Notes a mention of a value, and returns its index if that is the first.
    fn meet(&mut self, node: Node<'p>) -> Option<usize> {
        let (index, is_new) = match self.indices.entry(node) {
            Entry::Occupied(entry) => (*entry.get(), false),
            Entry::Vacant(entry) => (*entry.insert(self.visited.len()), true),
        };
        self.open_children.push(index);
        if is_new {
            let name = suggestion(node);
            self.visited.push(Visited {
                node,
                depth: usize::from(name.is_some()),
                name,
                deferrable: self.deferrable,
                children: 0..0,
            });
        } else if !self.deferrable && self.visited[index].deferrable {
            self.forbid_deferring(index);
        }
        is_new.then_some(index)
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
    fn leave(&mut self, index: usize, mark: usize) {
        let start = self.children.len();
        self.children.extend(self.open_children.drain(mark..));
        if let Some(deepest @ 1..) = self.children[start..].iter().map(|&child| self.visited[child].depth).max() {
            self.visited[index].depth = deepest + 1;
        }
        self.visited[index].children = start..self.children.len();
    }
}

impl Printer<'_> {
    /// Prints the node's alias, if it has one. If this returns true, the node is not to be printed.
    #[inline]
    pub(crate) fn alias(&mut self, node: Node<'_>) -> bool {
        match &self.aliases {
            Aliases::Off => false,
            Aliases::Watching if suggestion(node).is_none() => false,
            _ => self.handle_alias(node),
        }
    }

    fn handle_alias(&mut self, node: Node<'_>) -> bool {
        match &self.aliases {
            Aliases::Off => return false,
            Aliases::Named(table) => {
                let Some(name) = table.names.get(&node.address()) else { return false };
                self.out.extend_from_slice(&table.text[name.clone()]);
            }
            Aliases::Watching | Aliases::Wanted => self.give_up(),
            Aliases::Collecting(_) => self.collect(node),
        }
        true
    }

    /// Ends a printer that is [`Aliases::Watching`], as a value that wants an alias does.
    pub(crate) fn give_up(&mut self) {
        self.aliases = Aliases::Wanted;
        self.text("#").stop_at(0);
    }

    fn collect(&mut self, node: Node<'_>) {
        let (Some(node), Aliases::Collecting(collector)) = (node.owned_by(self.context()), &mut self.aliases) else {
            return;
        };
        let Some(index) = collector.meet(node) else { return };
        let (mark, start, envelope) = (collector.open_children.len(), self.out.len(), self.longest_envelope.clone());
        self.definition(node);
        if !self.is_exhausted() {
            self.out.truncate(start);
        }
        self.longest_envelope = envelope;
        if let Aliases::Collecting(collector) = &mut self.aliases {
            collector.leave(index, mark);
        }
    }

    /// Collects a location whose alias may be defined after its use.
    pub(crate) fn collect_deferrable<'c>(&mut self, location: impl Handle<'c>) {
        self.set_deferrable(true);
        self.collect(location.node());
        self.set_deferrable(false);
    }

    fn set_deferrable(&mut self, deferrable: bool) {
        if let Aliases::Collecting(collector) = &mut self.aliases {
            collector.deferrable = deferrable;
        }
    }

    /// Prints `#name = value` lines that use no alias but what opaque text in them does.
    pub(crate) fn pinned_definitions(&mut self, pinned: &[(Box<[u8]>, Node<'_>)]) {
        let aliases = mem::take(&mut self.aliases);
        for (name, node) in pinned {
            self.bytes(name).text(" = ").definition(*node).text("\n");
        }
        (self.aliases, self.long_texts) = (aliases, LongTexts::default());
    }

    /// Prints `#name = value` lines: those that go after the module, or the others.
    pub(crate) fn alias_definitions(&mut self, deferred: bool) {
        for index in 0.. {
            let Aliases::Named(table) = &self.aliases else { return };
            let Some(definition) = table.definitions.get(index) else { return };
            if definition.deferred == deferred {
                let node = definition.node;
                self.out.extend_from_slice(&table.text[definition.name.clone()]);
                self.text(" = ").definition(node).text("\n");
            }
        }
    }
}
