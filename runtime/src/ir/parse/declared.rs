//! Reading an operation by its declarative format.

use attrium_grammar::op::{Element, Group, Step, Target};
use smallvec::SmallVec;

use super::operation::function_type_parts;
use super::{Fields, OpParser};
use crate::asm::Lexer;
use crate::builtin::UnitAttr;
use crate::ir::id::NameId;
use crate::ir::model::{Arity, Format, Part, Role};
use crate::ir::{OpDefinition, Trait};
use crate::reflect::Class;
use crate::{Erased, Handle, Result, Ty};

/// Whether the parser takes the text ahead for an element that may be absent.
#[inline]
pub(in crate::ir) fn opens(step: &Step, definition: &OpDefinition, lexer: Lexer<'_>) -> bool {
    let at_brace = || lexer.byte() == b'{' && !lexer.rest().starts_with(b"{-#");
    match *step {
        Step::Literal(ref text) => lexer.peek(text.as_bytes()),
        Step::Operands(target) | Step::Types(target, _) if definition.arity(target) == Arity::Nested => {
            lexer.byte() == b'('
        }
        Step::Operands(_) => lexer.byte() == b'%',
        Step::Types(..) => lexer.opens(&Ty::SYNTAX),
        Step::Property(slot, _) => definition.properties[slot].class.text.opens(lexer),
        Step::Regions(_) | Step::AttrDict(false) => at_brace(),
        Step::Successors(_) => lexer.byte() == b'^',
        Step::AttrDict(true) => lexer.peek(b"attributes"),
        Step::PropDict => lexer.byte() == b'<',
        _ => false,
    }
}

const fn index(target: Target) -> Option<usize> {
    if let Target::One(part) = target { Some(part.index) } else { None }
}

impl<'c> OpParser<'c> {
    #[inline]
    pub(super) fn declared_form(
        &mut self,
        name: NameId,
        definition: &'static OpDefinition,
        format: Format,
    ) -> Result<()> {
        let mut fields = Fields::new(definition, self.spare_fields.take());
        let program = self.module.graph.names[name].program(definition, format);
        self.elements(&program.elements, &[], &format, &mut fields)?;
        self.add_fields(&mut fields)?;
        self.spare_fields = Some(fields);
        Ok(())
    }

    /// Reads elements, among which the properties in `anchor` must be there.
    fn elements(
        &mut self,
        elements: &[Element],
        anchor: &[Part],
        format: &Format,
        fields: &mut Fields<'c>,
    ) -> Result<()> {
        let definition = fields.definition;
        for element in elements {
            match element.step {
                Step::Literal(ref text) => match *text.as_bytes() {
                    [mark @ (b',' | b':')] if self.lexer.eat_byte(mark) => {}
                    _ => self.expect(text)?,
                },
                Step::Blank | Step::Newline => {}
                Step::Operands(target) => self.operand_field(element, target, fields)?,
                Step::Types(target, qualified) => self.type_field(element, target, qualified, fields)?,
                Step::FunctionalType(inputs, results) => {
                    let mut types = [SmallVec::<[Ty<'c>; 4]>::new(), SmallVec::new()];
                    let [before, after] = &mut types;
                    function_type_parts(&mut self.parser, |ty| before.push(ty), |ty| after.push(ty))?;
                    for (target, types) in [inputs, results].into_iter().zip(types) {
                        fields.set_types(target.role(), index(target), types);
                    }
                }
                Step::Property(slot, qualified) => {
                    let property = &definition.properties[slot];
                    if property.is_always_written()
                        || anchor.contains(&Part { role: Role::Property, index: slot })
                        || self.is_next(element, element.is_last, definition)
                    {
                        let value = property.parse(&mut self.parser, qualified)?;
                        self.parts.properties.push((slot, value));
                    }
                }
                Step::Flag(slot) => self.parts.properties.push((slot, UnitAttr::get(self.parser.context()).erase())),
                Step::Regions(target) => {
                    let mut regions = Vec::new();
                    self.entries_of(element, target, definition, |p| {
                        regions.push(p.detached_region(&[])?);
                        if definition.has(Trait::SingleBlock) {
                            p.ensure_terminator(regions[regions.len() - 1]);
                        }
                        Ok(())
                    })?;
                    fields.set_regions(index(target), regions);
                }
                Step::Successors(target) => {
                    let mut blocks = SmallVec::<[_; 2]>::new();
                    self.entries_of(element, target, definition, |p| p.label().map(|block| blocks.push(block)))?;
                    fields.set_successors(index(target), blocks);
                }
                Step::AttrDict(false) => self.attr_dict()?,
                Step::AttrDict(true) => self.attr_dict_with_keyword()?,
                Step::PropDict => self.prop_dict()?,
                Step::Custom(directive) => (format.directives[directive].parse)(self, fields)?,
                Step::Group(ref group) => _ = self.group(group, element.is_last, format, fields)?,
                Step::Clauses(ref clauses) => self.clauses(clauses, format, fields)?,
            }
        }
        Ok(())
    }

    /// Whether an element that may be absent is there. If the operation may end here, what looks like
    /// the start of the next one is left to that.
    #[inline]
    fn is_next(&self, element: &Element, is_last: bool, definition: &OpDefinition) -> bool {
        opens(&element.step, definition, self.lexer) && !(is_last && self.at_next_operation())
    }

    /// Whether a new line opens with the names of results or with a quoted name and its operands.
    fn at_next_operation(&self) -> bool {
        let mut ahead = self.lexer;
        if !ahead.source()[ahead.token_end()..ahead.position()].contains(&b'\n') {
            return false;
        }
        if let [b'"', name @ ..] = ahead.rest() {
            return memchr::memchr(b'"', name).is_some_and(|end| name.get(end + 1) == Some(&b'('));
        }
        while ahead.byte() == b'%' {
            ahead.advance(1 + ahead.peek_suffix().len());
            if ahead.eat_byte(b':') {
                ahead.token();
            }
            if !ahead.eat_byte(b',') {
                return ahead.byte() == b'=';
            }
        }
        ahead.peek_keyword().contains(&b'.')
    }

    /// Runs `entry` for each entry of a field. A comma is taken only if another entry follows it.
    #[inline]
    fn entries_of(
        &mut self,
        element: &Element,
        target: Target,
        definition: &OpDefinition,
        mut entry: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let arity = definition.arity(target);
        if arity != Arity::Single && !self.is_next(element, element.is_last, definition) {
            return Ok(());
        }
        loop {
            entry(self)?;
            let mut ahead = self.lexer;
            let is_list = matches!(arity, Arity::Variadic | Arity::Nested);
            if !(is_list && ahead.eat_byte(b',') && opens(&element.step, definition, ahead)) {
                return Ok(());
            }
            self.lexer = ahead;
        }
    }

    #[inline]
    fn operand_field(&mut self, element: &Element, target: Target, fields: &mut Fields<'c>) -> Result<()> {
        let (definition, start) = (fields.definition, fields.uses.len());
        match (definition.arity(target), index(target)) {
            (Arity::Single, _) => fields.uses.push(self.operand()?),
            (Arity::Nested, Some(index)) => {
                let mut lists = Vec::new();
                self.entries_of(element, target, definition, |p| {
                    p.delimited("(", ")", Self::operand).map(|list| lists.push(list))
                })?;
                fields.set_nested(self, index, lists);
                return Ok(());
            }
            _ => self.entries_of(element, target, definition, |p| p.operand().map(|used| fields.uses.push(used)))?,
        }
        fields.take_uses(index(target), start);
        Ok(())
    }

    #[inline]
    fn type_field(
        &mut self,
        element: &Element,
        target: Target,
        qualified: bool,
        fields: &mut Fields<'c>,
    ) -> Result<()> {
        let (definition, mut types) = (fields.definition, SmallVec::<[Ty<'c>; 4]>::new());
        match (definition.arity(target), target) {
            (Arity::Single, Target::One(part)) => {
                let field = &definition.side(part.role).fields[part.index];
                let ty = match field.class.filter(|_| !qualified && !field.qualified) {
                    Some(class) => Ty::wrap(self.parser.field_node(Class::Type, (class.syntax)())?),
                    None => self.likely_scalar_type()?,
                };
                fields.types.set_one(part, ty);
                return Ok(());
            }
            (Arity::Nested, _) => {
                self.entries_of(element, target, definition, |p| {
                    p.delimited("(", ")", |p| p.ty()).map(|list| types.extend(list))
                })?;
            }
            _ => self.entries_of(element, target, definition, |p| p.likely_scalar_type().map(|ty| types.push(ty)))?,
        }
        fields.set_types(target.role(), index(target), types);
        Ok(())
    }

    /// Reads one branch of a group, and says whether that was the first.
    #[inline]
    fn group(&mut self, group: &Group, is_last: bool, format: &Format, fields: &mut Fields<'c>) -> Result<bool> {
        let (mut then, start) = (&group.then[..], self.position());
        let is_taken = match group.opener() {
            // A directive has no token to be known by, so it is asked to read.
            Some(Element { step: Step::Custom(directive), .. }) => {
                (format.directives[*directive].parse)(self, fields)?;
                then = &then
                    [then.iter().position(|element| matches!(element.step, Step::Custom(_))).map_or(0, |at| at + 1)..];
                self.position() != start
            }
            opener => opener.is_some_and(|opener| self.is_next(opener, is_last, fields.definition)),
        };
        for &part in &group.members[usize::from(is_taken)] {
            if part.role == Role::Result && !fields.types.is_known(part) {
                fields.types.set_list(part, []);
            }
        }
        let branch = if is_taken { then } else { &group.otherwise };
        if !branch.is_empty() {
            self.elements(branch, &group.anchor, format, fields)?;
        }
        Ok(is_taken)
    }

    fn clauses(&mut self, clauses: &[Group], format: &Format, fields: &mut Fields<'c>) -> Result<()> {
        let mut seen = SmallVec::<[usize; 8]>::new();
        let definition = fields.definition;
        let is_next = |p: &Self, clause: &Group| opens(&clause.then[0].step, definition, p.lexer);
        while let Some(position) = clauses.iter().position(|clause| is_next(self, clause)) {
            if seen.contains(&position) {
                let keyword = self.peek_keyword().unwrap_or_default();
                return Err(self.error(format_args!(
                    "`{keyword}` clause can appear at most once in the expansion of the oilist directive"
                )));
            }
            seen.push(position);
            self.group(&clauses[position], false, format, fields)?;
        }
        Ok(())
    }
}
