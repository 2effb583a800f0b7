//! Printing, parsing and sampling a value, field by field.

use super::member::Fallback;
use super::{Draft, Place, Schema, Source};
use crate::asm::{Parser, Printer};
use crate::format::{parse_case, parse_fields, parse_flags, print_fields, print_flags};
use crate::reflect::private::{FlagStyle, Format, Grammar, Shape};
use crate::sample::Sampler;
use crate::storage::Node;
use crate::storage::arena::InlineArena;
use crate::{Error, Result};

impl Schema {
    /// Prints a value as a field has it.
    pub(super) unsafe fn print(&self, value: Source, printer: &mut Printer<'_>) {
        // SAFETY: the module's promise, and each field is of its member's type.
        unsafe {
            if let Some(custom) = &self.custom {
                return (custom.print)(value, printer);
            }
            self.read(value, |fields| {
                let (members, case, context) = (fields.members, fields.case, printer.context());
                let has_default = |index: usize| members[index].is_default(context, fields.get(index));
                let is_default = |position: usize| match position < members.len() {
                    true => has_default(position),
                    false => (0..members.len()).filter(|&index| members[index].hook == Some(position)).all(has_default),
                };
                print_fields(printer, self.grammar, case, &is_default, &|printer, position| match (
                    members.get(position).filter(|member| member.hook.is_none()),
                    &self.hooks,
                ) {
                    (Some(member), _) => (member.methods.print)(member.methods, fields.get(position), printer),
                    (None, Some(hooks)) => (hooks.print)(value, printer, position),
                    (None, None) => {}
                });
            });
        }
    }

    /// Parses what `print` writes.
    pub(super) unsafe fn parse<'c>(&self, parser: &mut Parser<'c>, out: Place) -> Result<()> {
        if let Some(custom) = &self.custom {
            // SAFETY: the module's promise.
            return unsafe { custom.parse(parser, out) };
        }
        let case = if matches!(self.grammar.shape, Shape::Enum) { parse_case(parser, self.grammar)? } else { 0 };
        let (members, memory) = (self.members(case), InlineArena::new());
        // SAFETY: the module's promise. Each function fills fields with values of their types, and
        // the value is built only if all have one.
        unsafe {
            let mut draft = Draft::<'_, 'c>::new(self, case, &memory, out);
            if let Some(start) = self.start {
                start(parser, &mut draft)?;
            }
            parse_fields(parser, self.grammar, case, &mut |parser, position| match (
                members.get(position).filter(|member| member.hook.is_none()),
                &self.hooks,
            ) {
                (Some(member), _) => {
                    draft.fill(position, |place| (member.methods.parse)(member.methods, parser, place))
                }
                (None, Some(hooks)) => (hooks.parse)(parser, &mut draft, case, position),
                (None, None) => Ok(()),
            })?;
            if let Some(index) = (0..members.len()).find(|&index| !draft.complete(index, parser.context())) {
                return Err(Error::missing_field(self.grammar.cases[case].fields()[index].name()));
            }
            draft.finish(self, case);
        }
        Ok(())
    }

    /// Prints what follows the mnemonic of a kind. If that is an enum, `body` wraps its value.
    #[inline]
    pub(in crate::storage) unsafe fn print_body(
        &self,
        body: &'static Grammar,
        value: Source,
        printer: &mut Printer<'_>,
    ) {
        // SAFETY: the module's promise. The schema of a bit set is that of a `u64`.
        unsafe {
            if !matches!(body.shape, Shape::Wrapper) {
                return self.print(value, printer);
            }
            let print = |printer: &mut Printer<'_>, _| match (&self.wrapped, self.grammar.shape) {
                (Some(custom), _) => (custom.print)(value, printer),
                (None, Shape::Flags { .. }) => print_flags(printer, self.grammar, FlagStyle::Attribute, *value.cast()),
                (None, _) => self.print(value, printer),
            };
            match body.cases[0].format {
                Format::Custom(_) => print(printer, 0),
                Format::Declared { .. } => print_fields(printer, body, 0, &|_| false, &print),
            }
        }
    }

    /// Parses what `print_body` writes.
    #[inline]
    pub(in crate::storage) unsafe fn parse_body(
        &self,
        body: &'static Grammar,
        parser: &mut Parser<'_>,
        out: Place,
    ) -> Result<()> {
        // SAFETY: the module's promise. The schema of a bit set is that of a `u64`.
        unsafe {
            if !matches!(body.shape, Shape::Wrapper) {
                return self.parse(parser, out);
            }
            let parse = |parser: &mut Parser<'_>, place: Place| match (&self.wrapped, self.grammar.shape) {
                (Some(custom), _) => custom.parse(parser, place),
                (None, Shape::Flags { .. }) => {
                    parse_flags(parser, self.grammar, FlagStyle::Attribute).map(|bits| place.cast::<u64>().write(bits))
                }
                (None, _) => self.parse(parser, place),
            };
            if matches!(body.cases[0].format, Format::Custom(_)) {
                return parse(parser, out);
            }
            // The text after the value may still be refused, and the value must then be dropped.
            let (memory, mut value) = (InlineArena::new(), None);
            let mut member = |parser: &mut Parser<'_>, _| {
                super::Temporary::new(self, &memory, |place| parse(parser, place)).map(|parsed| value = Some(parsed))
            };
            let outcome = parse_fields(parser, body, 0, &mut member);
            let value = outcome.and_then(|()| value.ok_or_else(|| Error::missing_field("value")));
            value.map(|value| value.move_to(out))
        }
    }

    /// A random value.
    pub(in crate::storage) unsafe fn sample<'c>(&self, sampler: &mut Sampler<'c>, out: Place) -> Result<()> {
        let cases = self.grammar.cases;
        let case = match self.grammar.shape {
            Shape::Flags { .. } => {
                // SAFETY: the module's promise. The schema of a bit set is that of a `u64`.
                unsafe { out.cast::<u64>().write(sampler.flags(cases)) };
                return Ok(());
            }
            Shape::Enum => sampler.below(cases.len()),
            Shape::Struct | Shape::Wrapper => 0,
        };
        let (members, memory) = (self.members(case), InlineArena::new());
        // SAFETY: the module's promise. Every field is filled before the value is built.
        unsafe {
            let mut draft = Draft::<'_, 'c>::new(self, case, &memory, out);
            for (index, member) in members.iter().enumerate() {
                let keeps_default =
                    !matches!(member.default, None | Some(Fallback::Absent(_))) && sampler.keeps_default();
                if !(keeps_default && draft.complete(index, sampler.context())) {
                    draft.fill(index, |place| (member.methods.sample)(member.methods, sampler, place))?;
                }
            }
            draft.finish(self, case);
        }
        Ok(())
    }

    /// Gives random contents to the set-once cells of a stored value, whose node is `owner`.
    pub(in crate::storage) unsafe fn fill_cells<'c>(&self, value: Source, sampler: &mut Sampler<'c>, owner: Node<'c>) {
        // SAFETY: the module's promise, and each field is of its member's type.
        unsafe {
            self.read(value, |fields| {
                fields.iter().for_each(|(member, field)| (member.methods.fill_cells)(field, sampler, owner));
            });
        }
    }
}
