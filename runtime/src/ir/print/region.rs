//! Regions, blocks and their arguments.

use std::mem;

use super::OpPrinter;
use crate::Handle;
use crate::builtin::DictionaryAttr;
use crate::ir::{Block, Region, Value};
use crate::limits::with_stack;

const INDENT: usize = 2;

impl<'m, 'c> OpPrinter<'m, 'c> {
    /// Prints `{ ... }`. The entry block has a label if it has arguments.
    pub fn region(&mut self, region: Region<'m, 'c>) -> &mut Self {
        self.blocks(region, region.entry().is_some_and(|entry| entry.arguments().len() > 0))
    }

    /// Prints `{ ... }` for a region whose arguments have been printed before it.
    pub fn region_after_arguments(&mut self, region: Region<'m, 'c>) -> &mut Self {
        self.blocks(region, false)
    }

    pub(super) fn generic_region(&mut self, region: Region<'m, 'c>) -> &mut Self {
        self.blocks(region, region.entry().is_some_and(|entry| entry.arguments().len() > 0 || entry.first().is_none()))
    }

    /// Prints `%name: type`, and the location if locations are printed.
    pub fn argument(&mut self, argument: Value<'m, 'c>) -> &mut Self {
        self.argument_with_attrs(argument, None)
    }

    /// [`argument`](Self::argument), with attributes after the type unless there are none.
    pub fn argument_with_attrs(&mut self, argument: Value<'m, 'c>, attrs: Option<DictionaryAttr<'c>>) -> &mut Self {
        self.operand(argument).text(": ").ty(argument.ty());
        // MLIR makes no aliases for these.
        if !self.collecting {
            self.optional_dictionary(attrs);
        }
        match (self.options.debug_info, self.collecting) {
            (false, _) => {}
            (true, true) => drop(self.printer.attr(argument.location())),
            (true, false) => drop(self.printer.text(" ").definition(argument.location().node())),
        }
        self
    }

    pub(in crate::ir) fn optional_dictionary(&mut self, attrs: Option<DictionaryAttr<'c>>) -> &mut Self {
        match attrs.filter(|attrs| !attrs.is_empty()) {
            Some(attrs) => self.text(" ").attr(attrs),
            None => self,
        }
    }

    fn blocks(&mut self, region: Region<'m, 'c>, label_entry: bool) -> &mut Self {
        let outer = mem::replace(&mut self.default_dialect, self.inner_dialect);
        let edges = self.edges(region);
        let mut remaining = &edges[..];
        self.text("{");
        for (number, block) in (0..).zip(region.blocks()) {
            if self.is_exhausted() {
                break;
            }
            let incoming;
            (incoming, remaining) = remaining.split_at(remaining.iter().take_while(|&&(to, _)| to == number).count());
            if number > 0 || label_entry {
                self.block_header(block, number, incoming);
            }
            with_stack(|| self.block_body(block));
        }
        self.default_dialect = outer;
        self.newline().text("}")
    }

    /// The branches within a region as `(to, from)`, sorted.
    fn edges(&self, region: Region<'m, 'c>) -> Vec<(u32, u32)> {
        let mut edges = Vec::new();
        for (from, block) in (0..).zip(region.blocks()) {
            let targets = block.successors().filter(|target| target.parent() == Some(region));
            edges.extend(targets.filter_map(|target| Some((self.names.block_number(target.id())?, from))));
        }
        edges.sort_unstable();
        edges
    }

    fn block_header(&mut self, block: Block<'m, 'c>, number: u32, incoming: &[(u32, u32)]) {
        self.newline().successor(block);
        if block.arguments().len() > 0 {
            self.text("(").list(block.arguments(), Self::argument).text(")");
        }
        self.text(":");
        match incoming.len() {
            0 if number == 0 => &mut self.printer,
            0 => self.printer.text("  // no predecessors"),
            1 => self.printer.text("  // pred: "),
            count => self.printer.text("  // ").integer(count).text(" preds: "),
        }
        .list(incoming, |printer, &(_, from)| {
            printer.text("^bb").integer(from);
        });
    }

    fn block_body(&mut self, block: Block<'m, 'c>) {
        self.indent += INDENT;
        for op in block.ops() {
            if self.is_exhausted() {
                break;
            }
            let start = self.out.len();
            self.allow_op();
            self.newline().operation(op);
            if self.collecting && !self.is_exhausted() {
                self.out.truncate(start);
            }
        }
        self.indent -= INDENT;
    }
}
