//! Finding the types that a text or a caller leaves out.

use smallvec::SmallVec;

use super::{Arity, Aspect, Derivation, OpDefinition, Part, Role, Rule, Trait, ValueField};
use crate::builtin::TypeAttr;
use crate::ir::id::Run;
use crate::ir::module::Owner;
use crate::ir::{Module, OpId};
use crate::{Attr, Context, Error, Handle, Result, Ty};

/// The type that a property brings to a rule: its own, or the one that it holds.
#[inline]
pub(in crate::ir) fn type_of_property(attr: Attr<'_>) -> Option<Ty<'_>> {
    attr.ty().or_else(|| attr.dyn_cast().map(TypeAttr::value))
}

#[derive(Clone, Copy)]
enum Known<'c> {
    Nothing,
    /// The type of each of the field's values, however many those are.
    Each(Ty<'c>),
    /// A part of [`FieldTypes::lists`].
    List(u32, u32),
}

/// The types of the operand fields and then the result fields of an operation that is being made.
pub(in crate::ir) struct FieldTypes<'c> {
    definition: &'static OpDefinition,
    /// There may be more of these than fields.
    known: SmallVec<[Known<'c>; 6]>,
    lists: SmallVec<[Ty<'c>; 4]>,
    unknown: usize,
}

impl<'c> FieldTypes<'c> {
    #[inline]
    pub(in crate::ir) fn new(definition: &'static OpDefinition) -> Self {
        let mut types = Self { definition, known: SmallVec::new(), lists: SmallVec::new(), unknown: 0 };
        types.reset(definition);
        types
    }

    /// Starts again, for another operation.
    #[inline(always)]
    pub(in crate::ir) fn reset(&mut self, definition: &'static OpDefinition) {
        self.definition = definition;
        self.unknown = self.len();
        if self.known.len() < self.unknown {
            self.known.resize(self.unknown, Known::Nothing);
        }
        self.known[..self.unknown].fill(Known::Nothing);
        self.lists.clear();
    }

    /// How many fields there are.
    #[inline]
    fn len(&self) -> usize {
        self.definition.operand_side.fields.len() + self.definition.result_side.fields.len()
    }

    #[inline]
    fn position(&self, part: Part) -> usize {
        part.index + if part.role == Role::Result { self.definition.operand_side.fields.len() } else { 0 }
    }

    #[inline]
    fn field(&self, part: Part) -> &'static ValueField {
        &self.definition.side(part.role).fields[part.index]
    }

    #[inline]
    fn set(&mut self, position: usize, known: Known<'c>) {
        self.unknown -= usize::from(matches!(std::mem::replace(&mut self.known[position], known), Known::Nothing));
    }

    #[inline]
    pub(in crate::ir) fn set_one(&mut self, part: Part, ty: Ty<'c>) {
        self.set(self.position(part), Known::Each(ty));
    }

    #[inline]
    pub(in crate::ir) fn set_list(&mut self, part: Part, types: impl IntoIterator<Item = Ty<'c>>) {
        let start = self.lists.len() as u32;
        self.lists.extend(types);
        self.set(self.position(part), Known::List(start, self.lists.len() as u32));
    }

    #[inline]
    pub(in crate::ir) fn is_known(&self, part: Part) -> bool {
        !matches!(self.known[self.position(part)], Known::Nothing)
    }

    /// The one type that stands for each value of a field, unless it has a list of them.
    #[inline]
    pub(in crate::ir) fn each(&self, part: Part) -> Option<Ty<'c>> {
        if let Known::Each(ty) = self.known[self.position(part)] { Some(ty) } else { None }
    }

    /// The types of a field, which are none if they are unknown.
    #[inline]
    pub(in crate::ir) fn of(&self, part: Part) -> &[Ty<'c>] {
        match &self.known[self.position(part)] {
            Known::Nothing => &[],
            Known::Each(ty) => std::slice::from_ref(ty),
            &Known::List(start, end) => &self.lists[start as usize..end as usize],
        }
    }

    /// Whether the types of all results are known.
    #[inline]
    pub(in crate::ir) fn has_results(&self) -> bool {
        let results = || &self.known[self.definition.operand_side.fields.len()..self.len()];
        self.unknown == 0 || results().iter().all(|known| !matches!(known, Known::Nothing))
    }

    /// Applies the definition's rules until they give nothing more.
    #[inline]
    pub(in crate::ir) fn infer(
        &mut self,
        context: &'c Context,
        property: impl Fn(usize) -> Option<Attr<'c>>,
    ) -> Result<()> {
        while self.unknown > 0 {
            let before = self.unknown;
            self.apply_traits();
            for rule in self.definition.rules {
                self.apply(rule, &property)?;
            }
            if self.unknown == before {
                self.fill(self.len(), |definition, position| {
                    value_field(definition, position).ty.map(|ty| ty(context))
                });
            }
            if self.unknown == before {
                break;
            }
        }
        Ok(())
    }

    /// Gives one type to each of the first `count` fields that lacks its types and can do with one.
    #[inline]
    fn fill(&mut self, count: usize, ty: impl Fn(&OpDefinition, usize) -> Option<Ty<'c>>) {
        let definition = self.definition;
        let takes_one = |position| {
            definition.result_side.variable == 0
                || position < definition.operand_side.fields.len()
                || value_field(definition, position).arity == Arity::Single
        };
        for (position, known) in self.known[..count].iter_mut().enumerate() {
            if matches!(known, Known::Nothing)
                && takes_one(position)
                && let Some(ty) = ty(definition, position)
            {
                *known = Known::Each(ty);
                self.unknown -= 1;
            }
        }
    }

    #[inline]
    fn apply_traits(&mut self) {
        let count = match self.definition {
            definition if definition.has(Trait::SameOperandsAndResultType) => self.len(),
            definition if definition.has(Trait::SameTypeOperands) => definition.operand_side.fields.len(),
            _ => return,
        };
        let first = self.known[..count].iter().find_map(|known| match *known {
            Known::Nothing => None,
            Known::Each(ty) => Some(ty),
            Known::List(start, end) => (start < end).then(|| self.lists[start as usize]),
        });
        if first.is_some() {
            self.fill(count, |_, _| first);
        }
    }

    fn apply(&mut self, rule: &Rule, property: &impl Fn(usize) -> Option<Attr<'c>>) -> Result<()> {
        let first_type = |types: &Self, part: Part| match part.role {
            Role::Property => property(part.index).and_then(type_of_property),
            _ => types.of(part).first().copied(),
        };
        let lacks = |types: &Self, part: Part| part.role != Role::Property && !types.is_known(part);
        match *rule {
            Rule::Same(Aspect::Type, parts) if parts.iter().any(|part| lacks(self, part)) => {
                let are_lists = self.definition.are_lists(parts);
                let shared = match are_lists {
                    true => parts.iter().find(|&part| self.is_known(part)).map(|part| self.known[self.position(part)]),
                    false => parts.iter().find_map(|part| first_type(self, part)).map(Known::Each),
                };
                for part in parts.iter() {
                    if let Some(shared) = shared.filter(|_| lacks(self, part))
                        && (are_lists || part.role == Role::Operand || self.field(part).arity == Arity::Single)
                    {
                        self.set(self.position(part), shared);
                    }
                }
            }
            Rule::Derived { from, to, with, summary } if lacks(self, to) => {
                let Some(given) = first_type(self, from) else { return Ok(()) };
                let derived = match with {
                    Derivation::One(derive) => derive(given).map(|ty| self.set_one(to, ty)),
                    Derivation::Many(derive) => derive(given).map(|types| self.set_list(to, types)),
                };
                derived.ok_or_else(|| cannot_derive(self.field(to), given, summary))?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// One of the operand fields and then the result fields.
#[inline]
fn value_field(definition: &OpDefinition, position: usize) -> &'static ValueField {
    let operands = definition.operand_side.fields;
    operands.get(position).unwrap_or_else(|| &definition.result_side.fields[position - operands.len()])
}

impl<'c> Module<'c> {
    /// Gives an operation that was made without results those that its definition infers.
    pub(in crate::ir) fn infer_results(&mut self, id: OpId) -> Result<()> {
        let op = self.op(id);
        let Some(infer) = op.definition().and_then(|definition| definition.infer) else { return Ok(()) };
        let types = op.check_inputs().and_then(|()| infer(op)).map_err(|error| op.claim(error))?;
        self.graph.ops[id].results = Run::new(self.types.len(), types.len());
        for ty in types {
            self.add_value(Owner::Op(id), ty);
        }
        Ok(())
    }
}

#[cold]
fn cannot_derive(field: &ValueField, from: Ty<'_>, summary: Option<&str>) -> Error {
    let (name, from) = (field.name, crate::asm::brief(from.node()));
    match summary {
        Some(summary) => {
            Error::new(format_args!("failed to verify that {summary}: '{from}' gives no type for '{name}'"))
        }
        None => Error::new(format_args!("'{from}' gives no type for '{name}'")),
    }
}
