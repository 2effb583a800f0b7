//! Choosing, ordering and printing the aliases of a module's attributes and types.
//!
//! Aliases are found by printing, so a value that no text mentions gets none.

use std::collections::hash_map::Entry;
use std::mem;

use super::Printer;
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
    children: std::ops::Range<usize>,
}

pub(crate) struct Table<'p> {
    /// In the order of their definitions, each with whether it is defined after the module.
    definitions: Vec<(Node<'p>, bool)>,
    /// By the node's address.
    names: ahash::HashMap<usize, Vec<u8>>,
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
        let mut table = Table { definitions: Vec::new(), names: ahash::HashMap::default() };
        namer.taken.extend(pinned.iter().map(|(name, _)| name[1..].to_vec()));
        let pinned: ahash::HashMap<_, _> = pinned.iter().map(|(name, node)| (node.address(), name)).collect();
        for (name, Visited { node, deferrable, .. }) in wanted {
            if let Some(name) = pinned.get(&node.address()) {
                table.names.insert(node.address(), name.to_vec());
                continue;
            }
            table.names.insert(node.address(), [&[node.info().class().sigil()], &namer.unique(name)[..]].concat());
            table.definitions.push((node, deferrable));
        }
        Self::Named(Box::new(table))
    }
}

#[derive(Default)]
struct Namer {
    taken: ahash::HashSet<Vec<u8>>,
    last_numbers: ahash::HashMap<Vec<u8>, usize>,
}

impl Namer {
    fn unique(&mut self, mut name: Vec<u8>) -> Vec<u8> {
        if self.taken.insert(name.clone()) {
            return name;
        }
        if name.last().is_some_and(u8::is_ascii_digit) {
            name.push(b'_');
        }
        let number = self.last_numbers.entry(name.clone()).or_default();
        loop {
            *number += 1;
            let numbered = [&name, itoa::Buffer::new().format(*number).as_bytes()].concat();
            if self.taken.insert(numbered.clone()) {
                return numbered;
            }
        }
    }
}

fn valid_name(suggestion: &str) -> Vec<u8> {
    let mut name = Vec::new();
    sanitize(suggestion.as_bytes(), b"$_-", &mut name);
    name
}

/// Writes to `name` an identifier like `suggestion`, of letters, digits and `punctuation` only.
#[inline]
pub(crate) fn sanitize(suggestion: &[u8], punctuation: &[u8], name: &mut Vec<u8>) {
    name.clear();
    for &byte in suggestion {
        match byte {
            _ if byte.is_ascii_alphanumeric() || punctuation.contains(&byte) => name.push(byte),
            b' ' => name.push(b'_'),
            _ => name.extend_from_slice(format!("{byte:X}").as_bytes()),
        }
    }
    if name.first().is_some_and(u8::is_ascii_digit) {
        name.insert(0, b'_');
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
                return table.names.get(&node.address()).map(|name| self.out.extend_from_slice(name)).is_some();
            }
            Aliases::Watching | Aliases::Wanted => self.give_up(),
            Aliases::Collecting(_) => self.collect(node),
        }
        true
    }

    /// Ends a printer that is [`Aliases::Watching`], as a value that wants an alias does.
    pub(crate) fn give_up(&mut self) {
        (self.aliases, self.limit) = (Aliases::Wanted, 0);
        self.text("#");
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
        let Aliases::Named(table) = &self.aliases else { return };
        let nodes: Vec<_> =
            table.definitions.iter().filter(|&&(_, after)| after == deferred).map(|&(node, _)| node).collect();
        for node in nodes {
            self.node(node).text(" = ").definition(node).text("\n");
        }
    }
}
