//! Printing the aliases of a module's attributes and types.
//!
//! Aliases are found by printing, so a value that no text mentions gets none.

use std::mem;

use super::alias_collector::Collector;
use super::alias_table::Table;
use super::draft::Drafter;
use super::{Mention, PrintOptions, Printer};
use crate::builtin::{FileLineColRange, is_opaque};
use crate::storage::Node;
use crate::{Context, Handle};

/// What a printer does about aliases.
#[derive(Default)]
pub(crate) enum Aliases<'p> {
    /// Prints every value in full.
    #[default]
    Off,
    /// Leaves holes for the values that may get one.
    Drafting(Box<Drafter<'p>>),
    /// Visits each value once, and prints nothing of use.
    Collecting(Box<Collector<'p>>),
    /// Prints the aliases that were chosen.
    Named(Box<Table<'p>>),
}

impl Aliases<'_> {
    pub(crate) fn collecting() -> Self {
        Self::Collecting(Box::default())
    }
}

impl<'p> Printer<'p> {
    /// Prints the node's alias, if it has one. If this returns true, the node is not to be printed.
    #[inline]
    pub(crate) fn alias(&mut self, node: Node<'_>) -> bool {
        !matches!(self.aliases, Aliases::Off) && self.handle_alias(node)
    }

    fn handle_alias(&mut self, node: Node<'_>) -> bool {
        match &self.aliases {
            Aliases::Off => return false,
            Aliases::Named(table) => {
                let Some(name) = table.name(node) else { return false };
                self.out.extend_from_slice(name);
            }
            Aliases::Drafting(_) => return self.leave_hole(node),
            Aliases::Collecting(_) => _ = self.collect(node),
        }
        true
    }

    /// [`alias`](Self::alias), for a value that opaque text calls by the name `written`, sigil included.
    pub(crate) fn written_alias(&mut self, written: &[u8], node: Node<'_>) -> bool {
        match &self.aliases {
            Aliases::Named(table) => {
                let Some(name) = table.written_name(written, node) else { return false };
                self.out.extend_from_slice(name);
                true
            }
            Aliases::Collecting(_) => {
                if let (Some(index), Some(collector)) = (self.collect(node), self.collector()) {
                    collector.add_written_name(index, written);
                }
                true
            }
            _ => self.handle_alias(node),
        }
    }

    /// Keeps a name from every value, since opaque text has it and means nothing by it.
    pub(crate) fn undefined_alias(&mut self, written: &[u8]) {
        if let Some(collector) = self.collector() {
            collector.undefined.insert(written.into());
        }
    }

    fn collector(&mut self) -> Option<&mut Collector<'p>> {
        match &mut self.aliases {
            Aliases::Collecting(collector) => Some(collector),
            _ => None,
        }
    }

    /// Visits a value unless that has been done, and returns its index.
    pub(super) fn collect(&mut self, node: Node<'_>) -> Option<usize> {
        let node = node.owned_by(self.context())?;
        let (index, mark) = self.collector()?.meet(node);
        if let Some(mark) = mark {
            let (start, envelope) = (self.out.len(), self.longest_envelope.clone());
            // Debug info has a place in a file for each operation, and there is nothing within one.
            if FileLineColRange::from_node(node).is_none() {
                self.definition(node);
            }
            if !self.is_exhausted() {
                self.out.truncate(start);
            }
            self.longest_envelope = envelope;
            self.collector()?.leave(index, mark);
        }
        Some(index)
    }

    /// Collects a location whose alias may be defined after its use.
    pub(crate) fn collect_deferrable(&mut self, location: Node<'p>) {
        self.add_mentions([Mention::Deferrable(location)]);
        self.set_deferrable(true);
        self.collect(location);
        self.set_deferrable(false);
    }

    fn set_deferrable(&mut self, deferrable: bool) {
        if let Some(collector) = self.collector() {
            collector.deferrable = deferrable;
        }
    }

    /// Notes a value that will be printed, though MLIR does not look for aliases in it.
    pub(crate) fn collect_overlooked<'c>(&mut self, value: impl Handle<'c>) {
        let node = value.node().owned_by(self.context());
        if let Some(collector) = self.collector() {
            collector.overlooked.extend(node);
        }
    }

    pub(super) fn note_cell(&mut self, contents: Node<'_>) {
        let contents = contents.owned_by(self.context());
        if let Some(collector) = self.collector() {
            collector.cell_contents.extend(contents);
        }
    }

    /// Ends a printer that is [`Aliases::Collecting`], and names what it has met.
    pub(crate) fn choose_aliases(&mut self) -> Aliases<'p> {
        let mut pending = self.collector().map(|collector| mem::take(&mut collector.overlooked)).unwrap_or_default();
        pending.reverse();
        let mut seen = ahash::HashSet::default();
        // An overlooked value needs the aliases in its opaque parts, and any that it shares defined in time.
        while let Some(node) = pending.pop() {
            if is_opaque(node) || self.collector().is_some_and(|collector| collector.has_met(node)) {
                self.collect(node);
            } else if seen.insert(node) {
                let first = pending.len();
                node.info().children(node, &mut |child| pending.push(child));
                pending[first..].reverse();
            }
        }
        match mem::take(&mut self.aliases) {
            Aliases::Collecting(collector) => Aliases::Named(Box::new(Table::new(*collector))),
            other => other,
        }
    }

    /// Prints `#name = value` lines: those that go after the module, or the others.
    pub(crate) fn alias_definitions(&mut self, deferred: bool) {
        while let Aliases::Named(table) = &mut self.aliases
            && let Some(node) = table.next_definition(deferred, &mut self.out)
        {
            self.definition(node).text("\n");
        }
    }
}

/// What the set-once cells within some values hold. Only their printers lead there.
pub(crate) fn cell_contents<'c>(context: &'c Context, values: &[Node<'c>]) -> Vec<Node<'c>> {
    let mut printer = Printer::new(context, Vec::new(), PrintOptions::default());
    printer.aliases = Aliases::collecting();
    values.iter().for_each(|&value| _ = printer.collect(value));
    printer.collector().map(|collector| mem::take(&mut collector.cell_contents)).unwrap_or_default()
}
