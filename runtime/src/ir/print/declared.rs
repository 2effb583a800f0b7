//! Printing an operation by its declarative format.

use attrium_grammar::op::{Element, Group, Program, Step, Target};

use super::dictionary::properties;
use super::{OpPrinter, RegionForm};
use crate::Handle;
use crate::ir::model::private::{nested, range};
use crate::ir::model::{Arity, Format, Part, Role};
use crate::ir::{Block, Op, OpDefinition, Property, Region, Storage, ValueRange};

/// An operation with its format.
#[derive(Clone, Copy)]
pub(super) struct Formatted<'m, 'c> {
    pub(super) op: Op<'m, 'c>,
    pub(super) definition: &'static OpDefinition,
    pub(super) program: &'static Program,
}

impl<'m, 'c> Formatted<'m, 'c> {
    #[inline]
    pub(super) fn values(self, target: Target) -> ValueRange<'m, 'c> {
        match target {
            Target::One(Part { role, index }) => range(self.op, role, index),
            Target::All(role) => self.op.all_values(role),
        }
    }

    /// The regions or the successors of a field. Only the last field can hold more than one.
    pub(super) fn links<T>(self, target: Target, all: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        let skipped = if let Target::One(part) = target { part.index } else { 0 };
        all.skip(skipped).take(if self.definition.arity(target) == Arity::Single { 1 } else { usize::MAX })
    }

    /// Whether a field is there, as an anchor sees it.
    #[inline]
    pub(super) fn has(self, part: Part) -> bool {
        let (target, op) = (Target::One(part), self.op);
        match (part.role, self.definition.arity(target)) {
            (Role::Property, _) => op.is_set(part.index, &self.definition.properties[part.index]),
            (Role::Operand, Arity::Nested) => !nested(op, part.index).is_empty(),
            (Role::Operand | Role::Result, _) => !self.values(target).is_empty(),
            (Role::Region, Arity::Single) => op.region(part.index).entry().is_some(),
            (Role::Region, _) => op.regions().len() > part.index,
            (Role::Successor, _) => op.successors().len() > part.index,
        }
    }

    /// Whether the first branch of a group is the one that is printed.
    #[inline]
    pub(super) fn takes(self, group: &Group) -> bool {
        group.anchor.iter().any(|&part| self.has(part)) != group.inverted
    }

    /// Whether a property goes into one of the dictionaries.
    #[inline]
    pub(super) fn is_listed(self, slot: usize, property: &Property) -> bool {
        match property.storage {
            Storage::OperandSegments => self.program.joins_operands,
            Storage::ResultSegments => self.program.joins_results,
            _ => !self.program.placed_properties.contains(&slot) && self.op.is_set(slot, property),
        }
    }

    /// Whether `attr-dict` has any entry.
    #[inline]
    pub(super) fn has_attr_dict(self) -> bool {
        let mut slots = self.definition.properties.iter().enumerate();
        self.op.data().attrs.len > 0
            || slots.any(|(slot, property)| self.is_in_attr_dict(slot, property) && self.op.property(slot).is_some())
    }

    /// Whether a property goes into `attr-dict`.
    #[inline]
    pub(super) fn is_in_attr_dict(self, slot: usize, property: &Property) -> bool {
        let holds_lengths = || {
            let mut fields = self.definition.operand_side.fields.iter();
            fields.any(|field| field.arity == Arity::Nested && usize::from(field.sizes) == slot)
        };
        !self.program.has_prop_dict && self.is_listed(slot, property) && !holds_lengths()
    }
}

impl<'m, 'c> OpPrinter<'m, 'c> {
    #[inline]
    pub(super) fn declared_form(&mut self, it: Formatted<'m, 'c>, format: &Format) {
        self.elements(it, &it.program.elements, format);
    }

    fn elements(&mut self, it: Formatted<'m, 'c>, elements: &[Element], format: &Format) {
        let Formatted { op, definition, .. } = it;
        for element in elements {
            if matches!(element.step, Step::Property(slot, _) if op.property_or_default(slot).is_none()) {
                continue;
            }
            if element.space {
                self.text(" ");
            }
            let joint = self.out.len();
            match element.step {
                Step::Literal(ref text) => match *text.as_bytes() {
                    [byte] => self.out.push(byte),
                    _ => _ = self.text(text),
                },
                Step::Blank => _ = self.text(" "),
                Step::Newline => _ = self.newline(),
                Step::Flag(_) => {}
                Step::Operands(Target::One(part)) if definition.operand_side.variable == 0 => {
                    self.operand(op.operand(part.index));
                }
                Step::Operands(target) => self.lists(it, target, Self::operands),
                Step::Types(target, qualified) => self.type_field(it, target, qualified),
                Step::FunctionalType(inputs, results) => {
                    self.function_type(it.values(inputs).types(), it.values(results).types());
                }
                Step::Property(slot, qualified) => {
                    if let Some(value) = op.property_or_default(slot) {
                        definition.properties[slot].print(value, &mut self.printer, qualified);
                    }
                }
                Step::Regions(target) => {
                    self.list(it.links(target, op.regions()), |p, region| {
                        p.region_in(region, form(region, definition))
                    });
                }
                Step::Successors(target) => _ = self.list(it.links(target, op.successors()), Self::successor),
                Step::AttrDict(_) if !it.has_attr_dict() => continue,
                Step::AttrDict(with_keyword) => {
                    let entries = properties(op, |slot, property| it.is_in_attr_dict(slot, property));
                    self.attrs_after(if with_keyword { " attributes " } else { " " }, op, entries, &[]);
                }
                Step::PropDict => {
                    let entries = properties(op, |slot, property| it.is_listed(slot, property));
                    self.text(" ");
                    if !entries.is_empty() {
                        self.text("<").sorted_entries(entries).text(">");
                    }
                }
                Step::Custom(directive) => (format.directives[directive].print)(op, self),
                Step::Group(ref group) => self.group(it, group, format),
                Step::Clauses(ref clauses) => clauses.iter().for_each(|clause| self.group(it, clause, format)),
            }
            if !element.space {
                self.keep_apart(joint);
            }
        }
    }

    #[inline]
    fn group(&mut self, it: Formatted<'m, 'c>, group: &Group, format: &Format) {
        let branch = if it.takes(group) { &group.then } else { &group.otherwise };
        if !branch.is_empty() {
            self.elements(it, branch, format);
        }
    }

    /// Prints the values of a field, and those of a nested one list by list.
    #[inline]
    fn lists(
        &mut self,
        it: Formatted<'m, 'c>,
        target: Target,
        print: impl for<'p> Fn(&'p mut Self, ValueRange<'m, 'c>) -> &'p mut Self,
    ) {
        match (it.definition.arity(target), target) {
            (Arity::Nested, Target::One(part)) => {
                self.list(nested(it.op, part.index), |p, list| print(p.text("("), list).text(")"))
            }
            _ => print(self, it.values(target)),
        };
    }

    #[inline]
    fn type_field(&mut self, it: Formatted<'m, 'c>, target: Target, qualified: bool) {
        if let Target::One(part) = target
            && let field = &it.definition.side(part.role).fields[part.index]
            && let Some(class) = field.class.filter(|_| field.arity == Arity::Single && !qualified && !field.qualified)
        {
            it.values(target).for_each(|value| self.printer.field_node(value.ty().node(), (class.syntax)()));
        } else if let Target::One(part) = target
            && let Some(ty) = it.op.fixed_type(it.definition, part)
        {
            self.ty(ty);
        } else {
            self.lists(it, target, Self::types_of);
        }
    }
}

/// An implicit terminator is left out if the parser would make the same one.
fn form(region: Region<'_, '_>, definition: &OpDefinition) -> RegionForm {
    let is_plain = |last: Op<'_, '_>| last.operands().len() + last.results().len() + last.properties().count() == 0;
    let is_implied = definition.terminator.is_some() && region.entry().and_then(Block::last).is_some_and(is_plain);
    RegionForm::WHOLE.terminator_if(!is_implied)
}
