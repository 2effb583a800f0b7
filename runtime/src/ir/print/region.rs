//! Regions, blocks and their arguments.

use std::mem;

use super::OpPrinter;
use crate::Handle;
use crate::builtin::DictionaryAttr;
use crate::ir::{Block, Op, Region, Trait, Value};
use crate::limits::with_stack;

pub(super) const INDENT: usize = 2;

/// What is left out of a region's text, for [`OpPrinter::region_in`].
///
/// ```
/// use attrium::ir::{Op, OpPrinter, RegionForm};
///
/// /// A loop shows its counter itself, and its terminator only if that yields something.
/// fn print<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
///     p.region_in(op.region(0), RegionForm::WITHOUT_ARGUMENTS.terminator_if(op.results().len() > 0));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionForm {
    arguments: bool,
    terminator: bool,
    empty_entry: bool,
}

impl RegionForm {
    /// The entry block has a label if it has arguments.
    pub const WHOLE: Self = Self { arguments: true, terminator: true, empty_entry: false };
    /// The entry block has no label, as its arguments are printed before the region.
    pub const WITHOUT_ARGUMENTS: Self = Self { arguments: false, ..Self::WHOLE };
    /// As in the generic form: the entry block also has a label if it is empty.
    pub const GENERIC: Self = Self { empty_entry: true, ..Self::WHOLE };

    /// Leaves out the terminator of the entry block, unless `is_shown`.
    #[must_use]
    pub const fn terminator_if(self, is_shown: bool) -> Self {
        Self { terminator: is_shown, ..self }
    }
}

impl<'m, 'c> OpPrinter<'m, 'c> {
    /// Prints `{ ... }`. The entry block has a label if it has arguments.
    pub fn region(&mut self, region: Region<'m, 'c>) -> &mut Self {
        self.region_in(region, RegionForm::WHOLE)
    }

    /// Prints `{ ... }` for a region whose arguments have been printed before it.
    pub fn region_after_arguments(&mut self, region: Region<'m, 'c>) -> &mut Self {
        self.region_in(region, RegionForm::WITHOUT_ARGUMENTS)
    }

    pub(super) fn generic_region(&mut self, region: Region<'m, 'c>) -> &mut Self {
        self.region_in(region, RegionForm::GENERIC)
    }

    /// Prints `%name`, and the location if locations are printed.
    pub fn untyped_argument(&mut self, argument: Value<'m, 'c>) -> &mut Self {
        self.mention(argument.ty());
        self.operand(argument).argument_location(argument)
    }

    /// Prints `%name: type`, and the location if locations are printed.
    pub fn argument(&mut self, argument: Value<'m, 'c>) -> &mut Self {
        self.argument_with_attrs(argument, None)
    }

    /// [`argument`](Self::argument), with attributes after the type unless there are none.
    pub fn argument_with_attrs(&mut self, argument: Value<'m, 'c>, attrs: Option<DictionaryAttr<'c>>) -> &mut Self {
        self.operand(argument).text(": ").ty(argument.ty());
        // MLIR makes no aliases for these.
        if attrs.is_some() && !self.collecting {
            let start = self.mark();
            if !self.optional_dictionary(attrs).take_mentions(start).is_empty() {
                self.spoil_line();
            }
        }
        self.argument_location(argument)
    }

    fn argument_location(&mut self, argument: Value<'m, 'c>) -> &mut Self {
        if self.options.debug_info {
            let location = argument.location();
            self.mention(location);
            if !self.collecting {
                let start = self.mark();
                self.text(" ").definition(location.node()).take_mentions(start);
            }
        }
        self
    }

    /// Prints a blank and a dictionary, unless there is none or it is empty.
    pub fn optional_dictionary(&mut self, attrs: Option<DictionaryAttr<'c>>) -> &mut Self {
        match attrs.filter(|attrs| !attrs.is_empty()) {
            Some(attrs) => self.text(" ").attr(attrs),
            None => self,
        }
    }

    /// Prints `{ ... }` in a given form. A terminator that has attributes is never left out.
    pub fn region_in(&mut self, region: Region<'m, 'c>, form: RegionForm) -> &mut Self {
        let label_entry = region.entry().is_some_and(|entry| {
            (form.arguments && entry.arguments().len() > 0) || (form.empty_entry && entry.first().is_none())
        });
        let is_implied = |last: &Op<'m, 'c>| last.has(Trait::Terminator) && last.discardable_attrs().is_empty();
        let implied = region.entry().filter(|_| !form.terminator).and_then(Block::last).filter(is_implied);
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
            with_stack(|| self.block_body(block, implied));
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
}
