//! The aliases of one printed module: their order, their names, and where each may be used.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use super::alias_collector::{Collector, Visited, WrittenName};
use super::alias_names::{Namer, valid_name};
use crate::builtin::is_opaque;
use crate::reflect::Class;
use crate::storage::Node;

pub(crate) struct Table<'p> {
    /// In the order in which they are printed, if the deferred ones are taken apart.
    definitions: Vec<Definition<'p>>,
    /// By the node's address, its first definition.
    by_node: ahash::HashMap<usize, usize>,
    /// By the node's address and what opaque text calls it, the definition for that name.
    by_written_name: ahash::HashMap<(usize, WrittenName), usize>,
    /// The names, end to end.
    text: Vec<u8>,
    /// The definition that is being printed.
    defining: Option<usize>,
}

struct Definition<'p> {
    node: Node<'p>,
    name: Range<usize>,
    /// Whether it comes after the module.
    deferred: bool,
    /// Whether opaque text asked for it.
    is_written: bool,
    /// Whether it serves every use of the value. An alias of `i32` in opaque text changes no other `i32`.
    is_general: bool,
}

/// A value that is to have an alias, and a name for it.
struct Wish<'a> {
    index: usize,
    /// With no sigil.
    name: Cow<'a, [u8]>,
    /// The rank and the name of a wish that comes from opaque text.
    written: Option<(usize, &'a WrittenName)>,
}

impl Wish<'_> {
    /// The name without the number that a printer has probably given it, so that a text keeps its order.
    fn stem(&self) -> &[u8] {
        let is_numbering = |byte: &&u8| self.written.is_some() && (byte.is_ascii_digit() || **byte == b'_');
        &self.name[..self.name.len() - self.name.iter().rev().take_while(is_numbering).count()]
    }
}

fn wishes<'a>(collector: &'a Collector<'_>) -> Vec<Wish<'a>> {
    let suggested = collector.visited.iter().enumerate().filter(|(_, value)| !value.is_written);
    let suggested = suggested.filter_map(|(index, value)| {
        Some(Wish { index, name: valid_name(value.suggestion.as_ref()?.as_bytes()), written: None })
    });
    let written = collector.written.iter().map(|((index, written), &rank)| {
        // A name of digits alone is valid, though no printer makes one up.
        let name = if written[1].is_ascii_digit() { written[1..].into() } else { valid_name(&written[1..]) };
        Wish { index: *index, name, written: Some((rank, written)) }
    });
    suggested.chain(written).collect()
}

/// MLIR's order is by depth, then types before attributes, by name, and as they were met.
fn in_order<'w>(wishes: &'w [Wish<'w>], visited: &[Visited<'_>], depths: &[usize]) -> Vec<&'w Wish<'w>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for wish in wishes {
        let is_attribute = visited[wish.index].node.info().class() == Class::Attribute;
        groups.entry((depths[wish.index], is_attribute, wish.stem())).or_default().push(wish);
    }
    for group in groups.values_mut() {
        group.sort_unstable_by_key(|wish| (wish.index, wish.written.map(|(rank, _)| rank)));
    }
    groups.into_values().flatten().collect()
}

impl<'p> Table<'p> {
    pub(super) fn new(mut collector: Collector<'p>) -> Self {
        let (mut namer, mut taken) = (Namer::default(), std::mem::take(&mut collector.undefined));
        let wishes = wishes(&collector);
        taken.iter().for_each(|name| namer.reserve(&name[1..]));
        wishes.iter().filter(|wish| wish.written.is_some()).for_each(|wish| namer.reserve(&wish.name));

        let (mut definitions, mut text) = (Vec::with_capacity(wishes.len()), Vec::new());
        let mut by_written_name = ahash::HashMap::default();
        for &Wish { index, ref name, written } in in_order(&wishes, &collector.visited, &collector.depths()) {
            let (value, start) = (&collector.visited[index], text.len());
            text.push(value.node.info().class().sigil());
            if written.is_some() && taken.insert(text[start..].iter().chain(&**name).copied().collect()) {
                text.extend_from_slice(name);
            } else if written.is_some() {
                namer.write_unique(&valid_name(name), &mut text);
            } else {
                namer.write_unique(name, &mut text);
            }
            if let Some((_, written)) = written {
                by_written_name.insert((value.node.address(), written.clone()), definitions.len());
            }
            definitions.push(Definition {
                node: value.node,
                name: start..text.len(),
                deferred: value.deferrable,
                is_written: value.is_written,
                is_general: value.suggestion.is_some() || is_opaque(value.node),
            });
        }
        // Filled in one go, the table's cache misses overlap.
        let by_node = definitions.iter().map(|definition| definition.node.address()).zip(0..definitions.len());
        Self { by_node: by_node.rev().collect(), definitions, by_written_name, text, defining: None }
    }

    /// The alias to print for a value at this point of the text.
    #[inline]
    pub(super) fn name(&self, node: Node<'_>) -> Option<&[u8]> {
        let index = *self.by_node.get(&node.address())?;
        // The definitions that opaque text needs share their parts, as they did when they were read.
        let is_used_here = self.definitions[index].is_general
            || self.defining.is_some_and(|current| self.definitions[current].is_written);
        self.defined_name(index).filter(|_| is_used_here)
    }

    /// The alias to print for a value that opaque text calls `written`.
    pub(super) fn written_name(&self, written: &[u8], node: Node<'_>) -> Option<&[u8]> {
        self.defined_name(*self.by_written_name.get(&(node.address(), written.into()))?)
    }

    /// A name, unless its definition is still to come, as happens within a recursive type.
    #[inline]
    fn defined_name(&self, index: usize) -> Option<&[u8]> {
        let place = |index: usize| (self.definitions[index].deferred, index);
        let is_defined = self.defining.is_none_or(|current| place(index) < place(current));
        is_defined.then(|| &self.text[self.definitions[index].name.clone()])
    }

    /// Writes the text up to the next value that is to be defined in full, and returns that value.
    pub(super) fn next_definition(&mut self, deferred: bool, out: &mut Vec<u8>) -> Option<Node<'p>> {
        for index in self.defining.take().map_or(0, |last| last + 1)..self.definitions.len() {
            let definition = &self.definitions[index];
            if definition.deferred != deferred {
                continue;
            }
            out.extend_from_slice(&self.text[definition.name.clone()]);
            out.extend_from_slice(b" = ");
            let first = if definition.is_written { self.by_node[&definition.node.address()] } else { index };
            if first == index {
                self.defining = Some(index);
                return Some(definition.node);
            }
            out.extend_from_slice(&self.text[self.definitions[first].name.clone()]);
            out.push(b'\n');
        }
        None
    }
}
