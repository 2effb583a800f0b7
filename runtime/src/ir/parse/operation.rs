//! One operation, in the generic form or its own.

use std::mem;

use smallvec::SmallVec;

use super::values::Name;
use super::{Located, OpParser, Operand, error_at_name};
use crate::asm::Parser;
use crate::builtin::FunctionType;
use crate::ir::OpId;
use crate::ir::id::{NameId, Run};
use crate::ir::location::Offset;
use crate::ir::model::{CustomForm, Side};
use crate::{Error, Handle, Result, Ty};

impl OpParser<'_> {
    pub(super) fn operation(&mut self) -> Result<OpId> {
        let mut groups = SmallVec::<[(Name, u32); 2]>::new();
        if self.lexer.byte() == b'%' {
            loop {
                groups.push((self.value_name()?, if self.lexer.eat_byte(b':') { self.group_size()? } else { 1 }));
                if !self.lexer.eat_byte(b',') {
                    break;
                }
            }
            if !self.lexer.eat_byte(b'=') {
                return Err(self.expected("'=' after SSA name"));
            }
        }

        let start = self.position();
        self.start = start;
        let is_generic = self.lexer.byte() == b'"';
        let name = if is_generic { self.generic_form()? } else { self.custom_form()? };
        let location = self.trailing_location()?;
        let lacks_results = !is_generic && self.parts.results.is_empty();
        let op = self.module.build(name, &mut self.parts, Offset::new(start));
        if lacks_results && self.definition.is_some_and(|definition| definition.infer.is_some()) {
            self.module.infer_results(op).map_err(|error| error.at(start..start))?;
        }
        self.set_location(Located::Op(op), location);
        self.define_results(&groups, self.module.graph.ops[op].results)?;
        Ok(op)
    }

    fn group_size(&mut self) -> Result<u32> {
        let start = self.position();
        if !self.lexer.byte().is_ascii_digit() {
            return Err(self.expected("integer number of results"));
        }
        match self.integer()? {
            0 => Err(Error::new("expected named operation to have at least 1 result").at(self.span_from(start))),
            size => Ok(size),
        }
    }

    #[inline]
    fn define_results(&mut self, groups: &[(Name, u32)], results: Run) -> Result<()> {
        let Some(&(first, _)) = groups.first() else { return Ok(()) };
        let named: u64 = groups.iter().map(|&(_, size)| u64::from(size)).sum();
        if named != u64::from(results.len) {
            let message = match results.len {
                0 => "cannot name an operation with no results".to_owned(),
                count => format!("operation defines {count} results but was provided {named} to bind"),
            };
            return Err(error_at_name(self, first.position(), message));
        }
        let mut start = results.start;
        for &(name, len) in groups {
            self.define(name, Run { start, len })?;
            start += len;
        }
        Ok(())
    }

    #[inline]
    fn custom_form(&mut self) -> Result<NameId> {
        let start = self.position();
        let name = self.custom_name()?;
        let (entry, span) = (&self.module.graph.names[name], self.span_from(start));
        let Some(definition) = entry.definition.filter(|known| known.has_custom_form()) else {
            return Err(Error::new(format_args!("custom op '{}' has no custom assembly form", entry.text)).at(span));
        };
        self.definition = Some(definition);
        let outer = mem::replace(&mut self.default_dialect, definition.default_dialect);
        let parsed = match definition.syntax {
            CustomForm::Declared(format) => self.declared_form(name, definition, format),
            CustomForm::HandWritten(parse, _) => parse(self),
            CustomForm::None => Ok(()),
        };
        parsed.map_err(|error| error.at(span))?;
        self.default_dialect = outer;
        // As in MLIR, an entry of the dictionary wins over the rest of a custom form.
        for entry in &self.parts.attrs {
            self.parts.properties.extend(definition.property_index(entry.name.value()).map(|slot| (slot, entry.value)));
        }
        Ok(name)
    }

    fn generic_form(&mut self) -> Result<NameId> {
        let mut name = self.generic_name()?;
        self.definition = self.module.graph.names[name].definition;

        let mut operands = SmallVec::<[Operand; 4]>::new();
        if !self.lexer.eat_byte(b'(') {
            return Err(self.expected("'(' to start operand list"));
        }
        if self.lexer.byte() == b'%' {
            self.separated(|parser| parser.operand().map(|operand| operands.push(operand)))?;
        }
        if !self.lexer.eat_byte(b')') {
            return Err(self.expected("')' to end operand list"));
        }
        if self.lexer.byte() == b'[' {
            if self.definition.is_some_and(|definition| !definition.has(crate::ir::Trait::Terminator)) {
                return Err(self.error("successors in non-terminator"));
            }
            self.lexer.advance(1);
            self.separated(Self::successor)?;
            self.expect("]")?;
        }
        let mut properties = None;
        if self.lexer.eat_byte(b'<') {
            properties = Some(self.lexer);
            name = self.generic_properties(name)?;
            self.expect(">")?;
        }
        if self.lexer.eat_byte(b'(') {
            self.separated(|parser| parser.region(&[]))?;
            self.expect(")")?;
        }
        self.attr_dict()?;
        if let Some(properties) = properties {
            name = self.keep_namesakes(name, properties)?;
        }
        if !self.lexer.eat_byte(b':') {
            return Err(self.expected("':' followed by operation type"));
        }
        self.generic_type(&operands)?;
        if let Some(definition) = self.definition {
            self.imply_sizes(&definition.operand_side, operands.len());
            self.imply_sizes(&definition.result_side, self.parts.results.len());
        }
        Ok(name)
    }

    /// An operation with no operands, or no results, may leave out the sizes of their segments.
    #[inline]
    fn imply_sizes(&mut self, side: &Side, count: usize) {
        if count == 0 && side.segments.is_some_and(|slot| self.given_property(slot.into()).is_none()) {
            self.set_sizes(side.segments, side.fields.iter().map(|_| 0));
        }
    }

    /// Parses the operation's type.
    fn generic_type(&mut self, operands: &[Operand]) -> Result<()> {
        let (start, mut inputs) = (self.position(), SmallVec::<[_; 4]>::new());
        let results = &mut self.parts.results;
        function_type_parts(&mut self.parser, |ty| inputs.push(ty), |ty| results.push(ty))?;
        if inputs.len() != operands.len() {
            let plural = if operands.len() == 1 { "" } else { "s" };
            let message = format_args!("expected {} operand type{plural} but had {}", operands.len(), inputs.len());
            return Err(Error::new(message).at(self.span_from(start)));
        }
        self.add_operands(operands, &inputs)
    }
}

/// Parses a function type, and hands out its parts. Where it is written out, no such type has to be made.
#[inline]
pub(super) fn function_type_parts<'c>(
    parser: &mut Parser<'c>,
    mut input: impl FnMut(Ty<'c>),
    mut result: impl FnMut(Ty<'c>),
) -> Result<()> {
    let start = parser.position();
    if parser.lexer.eat_byte(b'(') {
        parser.each_until(")", |parser| parser.likely_scalar_type().map(&mut input))?;
        parser.expect("->")?;
        return match parser.lexer.eat_byte(b'(') {
            true => parser.each_until(")", |parser| parser.likely_scalar_type().map(&mut result)),
            false => parser.likely_scalar_type().map(result),
        };
    }
    let ty = parser.ty()?.dyn_cast::<FunctionType<'_>>();
    let ty = ty.ok_or_else(|| Error::new("expected function type").at(parser.span_from(start)))?;
    ty.inputs().iter().copied().for_each(input);
    ty.results().iter().copied().for_each(result);
    Ok(())
}
