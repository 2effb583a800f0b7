//! One operation, in the generic form or its own.

use std::mem;

use super::OpPrinter;
use super::declared::Formatted;
use super::dictionary::{Entries, all_attrs};
use super::fit::fits;
use crate::Handle;
use crate::builtin::{DictionaryAttr, is_mlir_dialect};
use crate::ir::model::CustomForm;
use crate::ir::{Op, OpDefinition};

impl<'m, 'c> OpPrinter<'m, 'c> {
    pub(super) fn operation(&mut self, op: Op<'m, 'c>) {
        self.names.print_results(op.data().results, &mut self.printer);
        self.bare_operation(op);
        if self.options.debug_info && !self.collecting {
            self.trailing_location(op);
        }
    }

    /// Prints a nested operation on the current line, without the names of its results or its location.
    #[inline]
    pub fn bare_operation(&mut self, op: Op<'m, 'c>) -> &mut Self {
        if self.options.debug_info && !self.options.local_scope && (self.collecting || self.is_drafting()) {
            self.printer.collect_deferrable(op.location().node());
        }
        self.by_stencil(op, |printer| printer.best_form(op));
        self
    }

    #[inline(never)]
    fn best_form(&mut self, op: Op<'m, 'c>) {
        let definition = op.definition();
        let outer = mem::replace(&mut self.inner_dialect, definition.map_or("", |known| known.default_dialect));
        let is_custom = |known: &&OpDefinition| !self.options.generic && known.fits_syntax.is_none_or(|fits| fits(op));
        match definition.filter(is_custom).map(|known| (known, known.syntax)) {
            Some((known, CustomForm::HandWritten(_, print))) => print(op, self.custom_name(known)),
            Some((definition, CustomForm::Declared(format)))
                if let it = Formatted { op, definition, program: op.name_entry().program(definition, format) }
                    && fits(it) =>
            {
                self.custom_name(definition).declared_form(it, &format);
            }
            _ if self.collecting => self.collect_generic(op),
            _ => self.generic_form(op),
        }
        self.inner_dialect = outer;
    }

    #[inline]
    fn custom_name(&mut self, definition: &OpDefinition) -> &mut Self {
        let name = definition.name();
        let short = name.strip_prefix(self.default_dialect).and_then(|rest| rest.strip_prefix('.'));
        self.text(short.filter(|short| !short.contains('.')).unwrap_or(name))
    }

    fn trailing_location(&mut self, op: Op<'m, 'c>) {
        let (location, start, mark) = (op.location().node(), self.out.len(), self.mark());
        if self.text(" loc(").alias(location) {
            self.text(")");
        } else {
            self.out.truncate(start);
            self.text(" ").definition(location);
        }
        // It has been mentioned before the operation.
        self.take_mentions(mark);
    }

    fn generic_form(&mut self, op: Op<'m, 'c>) {
        let start = self.string(op.name()).mark();
        self.text("(").operands(op.operands()).text(")");
        if op.successors().len() > 0 {
            self.text("[").list(op.successors(), Self::successor).text("]");
        }
        if let Some(properties) = op.opaque_properties() {
            self.text(" <").attr(properties).text(">");
        } else if op.slots().iter().any(Option::is_some) {
            let mut properties: Entries<'c> = op.properties().collect();
            properties.sort_by_key(|&(name, _)| name);
            self.text(" <").entries(properties.iter().copied()).text(">");
        }
        let in_properties = self.take_mentions(start);
        if op.regions().len() > 0 {
            self.text(" (").list(op.regions(), Self::generic_region).text(")");
        }
        let start = self.mark();
        if !op.discardable_attrs().is_empty() {
            self.text(" ").entries(op.discardable_attrs().iter().map(|entry| (entry.name.value(), entry.value)));
        }
        let in_attrs = self.take_mentions(start);
        self.text(" : ").functional_type(op);
        // A draft has the order of `collect_generic` where that is plain.
        if in_properties.is_empty() {
            self.add_mentions(in_attrs);
        } else if in_attrs.is_empty() && !overlooks_properties(op) {
            self.add_mentions(in_properties);
        } else {
            self.spoil_line();
        }
    }

    /// Meets the values of the generic form in the order in which MLIR numbers their aliases.
    fn collect_generic(&mut self, op: Op<'m, 'c>) {
        self.list(op.regions(), Self::generic_region).types_of(op.operands()).types_of(op.results());
        if overlooks_properties(op) {
            self.list(op.discardable_attrs(), Self::value);
            op.opaque_properties().into_iter().for_each(|properties| self.collect_overlooked(properties));
            return;
        }
        let other = op.opaque_properties().filter(|properties| !properties.isa::<DictionaryAttr<'c>>());
        self.list(other.into_iter().chain(all_attrs(op).into_iter().map(|(_, value)| value)), Self::attr);
    }
}

/// MLIR looks for aliases in the properties only of the operations that it registers, and its `test`
/// dialect is known for those that it does not.
fn overlooks_properties(op: Op<'_, '_>) -> bool {
    op.definition().is_none() && (op.dialect_name() == "test" || !is_mlir_dialect(op.dialect_name()))
}
