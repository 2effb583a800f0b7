//! Whether a format can express an operation. One that it cannot is printed in the generic form.

use std::borrow::Cow;

use attrium_grammar::op::{Element, Group, Step, Target};
use smallvec::SmallVec;

use super::declared::Formatted;
use super::dictionary::properties;
use crate::asm::{self, Lexer, Printer, brief};
use crate::builtin::{DictionaryAttr, ElementsAttr, NoneType, StringAttr};
use crate::ir::model::private::nested;
use crate::ir::model::{Arity, Part, Role, Rule};
use crate::ir::parse::opens;
use crate::ir::verify::holds;
use crate::ir::{Block, Property, Trait};
use crate::{Attr, Handle};

#[inline]
pub(super) fn fits(it: Formatted<'_, '_>) -> bool {
    let Formatted { op, definition, program } = it;
    let is_whole =
        |&slot: &usize| op.property(slot).is_none_or(|value| definition.properties[slot].class.text.expresses(value));
    // The label of the next block would be taken for a successor that is left out.
    let has_label_next = || !definition.successor_fields.is_empty() && op.block().and_then(Block::next).is_some();
    let is_read_back = || {
        let mut walk = Walk { it, open: SmallVec::new() };
        let takes_label = |open: &Open| matches!(open, Open::Element(Step::Successors(_)));
        walk.elements(&program.elements, &[]) && !(walk.open.iter().any(takes_label) && has_label_next())
    };
    infers_its_types(it)
        && program.placed_properties.iter().all(is_whole)
        && (!(program.may_omit || program.may_misread || has_label_next()) || is_read_back())
}

/// Whether the types that the text leaves out are those that the parser would infer. The verifier has
/// seen to that, except for the rules that it holds more loosely.
#[inline]
fn infers_its_types(Formatted { op, definition, program }: Formatted<'_, '_>) -> bool {
    let is_written = |part: &Part| program.typed_fields.contains(part);
    let writes = |role| {
        program.typed_fields.iter().filter(|part| part.role == role).count() == definition.side(role).fields.len()
    };
    if definition.has(Trait::SameOperandsAndResultType)
        && !op.has_one_type()
        && !(writes(Role::Operand) && writes(Role::Result))
    {
        return false;
    }
    let is_exact = |rule: &Rule| {
        !matches!(rule, Rule::Derived { to, summary: None, .. } if !is_written(to)) || holds(op, definition, rule)
    };
    let infer = definition.infer.filter(|_| !definition.checks_inference && !writes(Role::Result));
    definition.rules.iter().all(is_exact)
        && infer.is_none_or(|infer| infer(op).is_ok_and(|types| op.result_range().types().eq(types)))
}

/// What the parser would take next, other than the element that is printed next.
#[derive(Clone, Copy)]
enum Open {
    Element(&'static Step),
    /// A comma, and then more entries of this list.
    More(&'static Step),
    /// A colon, as the start of an attribute's type.
    Type,
}

/// Goes through what would be printed, as the parser would.
struct Walk<'m, 'c> {
    it: Formatted<'m, 'c>,
    open: SmallVec<[Open; 8]>,
}

impl Walk<'_, '_> {
    fn elements(&mut self, elements: &'static [Element], anchor: &[Part]) -> bool {
        elements.iter().all(|element| match &element.step {
            Step::Blank | Step::Newline | Step::Flag(_) => true,
            Step::Custom(_) => {
                self.open.clear();
                true
            }
            Step::Group(group) => self.group(group),
            Step::Clauses(clauses) => clauses.iter().all(|clause| self.group(clause)),
            step => self.leaf(step, anchor),
        })
    }

    fn group(&mut self, group: &'static Group) -> bool {
        let is_taken = self.it.takes(group);
        let [shown, hidden] = [!is_taken, is_taken].map(|second| &group.members[usize::from(second)]);
        let opener = group.opener().map(|opener| &opener.step);
        if is_taken && opener.is_some_and(|opener| !self.has_text(opener)) {
            return false;
        }
        self.open.extend(opener.filter(|_| !is_taken).map(Open::Element));
        hidden.iter().all(|part| shown.contains(part) || !self.it.has(*part))
            && self.elements(if is_taken { &group.then } else { &group.otherwise }, &group.anchor)
    }

    fn leaf(&mut self, step: &'static Step, anchor: &[Part]) -> bool {
        if !self.has_text(step) {
            self.open.push(Open::Element(step));
            return !matches!(*step, Step::Property(index, _) if anchor.contains(&Part { role: Role::Property, index }));
        }
        let definition = self.it.definition;
        if !self.open.is_empty() {
            let head = self.head(step);
            let is_misread = |open: &Open| match *open {
                Open::Element(earlier) => opens(earlier, definition, Lexer::new(&head)),
                Open::More(_) => false,
                Open::Type => *head == *b":",
            };
            if self.open.iter().any(is_misread) {
                return false;
            }
            let continued = self.open.iter().filter(|_| *head == *b",");
            self.open = continued
                .filter_map(|open| if let Open::More(list) = *open { Some(Open::Element(list)) } else { None })
                .collect();
        }
        match *step {
            Step::Operands(target) | Step::Types(target, _) | Step::Regions(target) | Step::Successors(target)
                if matches!(definition.arity(target), Arity::Variadic | Arity::Nested) =>
            {
                self.open.push(Open::More(step));
            }
            Step::Property(slot, _)
                if self
                    .it
                    .op
                    .property_or_default(slot)
                    .is_some_and(|value| takes_type(&definition.properties[slot], value)) =>
            {
                self.open.push(Open::Type);
            }
            _ => {}
        }
        true
    }

    fn has_text(&self, step: &Step) -> bool {
        let (it, op) = (self.it, self.it.op);
        match *step {
            Step::Operands(target @ Target::One(part)) | Step::Types(target @ Target::One(part), _)
                if it.definition.arity(target) == Arity::Nested =>
            {
                !nested(op, part.index).is_empty()
            }
            Step::Operands(target) | Step::Types(target, _) => !it.values(target).is_empty(),
            Step::Regions(target) => it.links(target, op.regions()).next().is_some(),
            Step::Successors(target) => it.links(target, op.successors()).next().is_some(),
            Step::Property(slot, _) => op.property_or_default(slot).is_some(),
            Step::AttrDict(_) => it.has_attr_dict(),
            Step::PropDict => !properties(op, |slot, property| it.is_listed(slot, property)).is_empty(),
            _ => true,
        }
    }

    /// The start of an element's text, or as much of it as the open elements can tell apart.
    fn head(&self, step: &'static Step) -> Cow<'static, [u8]> {
        let it = self.it;
        let only_dictionary = || self.open.iter().all(|open| matches!(open, Open::Element(Step::AttrDict(false))));
        Cow::Borrowed(match *step {
            Step::Literal(ref text) => text.as_bytes(),
            Step::Operands(target) | Step::Types(target, _) if it.definition.arity(target) == Arity::Nested => b"(",
            Step::Operands(_) => b"%",
            Step::Types(target, _) => {
                return it.values(target).first().map_or_else(Vec::new, |first| brief(first.ty().node()).into()).into();
            }
            Step::Regions(_) | Step::AttrDict(false) => b"{",
            Step::Successors(_) => b"^",
            Step::AttrDict(true) => b"attributes",
            Step::PropDict => b"<",
            Step::Property(slot, qualified) => match it.op.property_or_default(slot) {
                Some(value) if value.isa::<DictionaryAttr<'_>>() => b"{",
                Some(value) if !only_dictionary() && !value.isa::<ElementsAttr<'_>>() => {
                    let mut printer = Printer::new(value.context(), Vec::new(), asm::PrintOptions::default());
                    it.definition.properties[slot].print(value, &mut printer, qualified);
                    return printer.out.into();
                }
                _ => b"dense",
            },
            _ => b"(",
        })
    }
}

/// Whether the parser would take a colon after this value as the start of its type.
fn takes_type(property: &Property, value: Attr<'_>) -> bool {
    property.takes_type()
        && (!value.kind().is_bare() || value.isa::<StringAttr<'_>>())
        && value.ty().is_none_or(Handle::isa::<NoneType<'_>>)
}
