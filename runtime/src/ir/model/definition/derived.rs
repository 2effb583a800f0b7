//! The parts of a definition that only `#[derive(Op)]` sets.

use std::any::Any;

use super::{CustomForm, InferHook, OpDefinition};
use crate::ir::model::format::{Directive, Format};
use crate::ir::model::listing::FullName;
use crate::ir::model::{Arity, Property, RegionField, Rule, Side, SuccessorField, Trait, ValueField};

/// The number of parts that some fields hold, if that is fixed.
const fn count(fields: usize, last: Option<Arity>) -> Option<usize> {
    if matches!(last, None | Some(Arity::Single)) { Some(fields) } else { None }
}

/// What nearly every operation has, in one value.
///
/// The compiler checks, interprets and emits each `&` in a static as a constant of its own, so `#[derive(Op)]` writes
/// only one. That is in a `const` block, where it takes fewer checks for interior mutability.
pub struct Tables<const O: usize, const R: usize, const P: usize, const C: usize, const D: usize, const T: usize>(
    pub FullName,
    pub [ValueField; O],
    pub [ValueField; R],
    pub [Property; P],
    pub [Rule; C],
    pub [Directive; D],
    pub [Trait; T],
);

/// The definition of a derived operation whose fields are all single. Its format is empty if it has none.
pub const fn define<const O: usize, const R: usize, const P: usize, const C: usize, const D: usize, const T: usize>(
    tables: &'static Tables<O, R, P, C, D, T>,
    docs: &'static str,
    format: &'static str,
) -> OpDefinition {
    let Tables(name, operands, results, properties, rules, directives, traits) = tables;
    let mut new = const { OpDefinition::new("") };
    new.name = name.text.as_str();
    new.dialect = Some(name.dialect);
    new.docs = docs;
    new.operand_side.fields = operands;
    new.operands = Some(O);
    new.result_side.fields = results;
    new.results = Some(R);
    new.properties = properties;
    new.rules = rules;
    if let [_, ..] = format.as_bytes() {
        new.syntax = CustomForm::Declared(Format { text: format, directives });
    }
    new.traits(traits)
}

/// Counts the optional and variadic fields of a side, and gathers the effects of all.
const fn survey(side: &mut Side, count: &mut Option<usize>, effects: &mut Option<u8>) {
    let mut rest = side.fields;
    while let [field, others @ ..] = rest {
        if !matches!(field.arity, Arity::Single) {
            side.variable += 1;
            *count = None;
        }
        if field.effects != 0 {
            *effects = Some(field.effects | if let Some(known) = *effects { known } else { 0 });
        }
        rest = others;
    }
}

#[doc(hidden)]
impl OpDefinition {
    /// Completes what [`define`] made, if some fields are not single, have segments or have effects.
    pub const fn surveyed(mut self) -> Self {
        survey(&mut self.operand_side, &mut self.operands, &mut self.effects);
        survey(&mut self.result_side, &mut self.results, &mut self.effects);
        self.properties(self.properties)
    }

    pub const fn with_regions(mut self, fields: &'static [RegionField]) -> Self {
        let last = if let [.., last] = fields { Some(last.arity) } else { None };
        self.region_fields = fields;
        self.regions = count(fields.len(), last);
        self
    }

    pub const fn with_successors(mut self, fields: &'static [SuccessorField]) -> Self {
        let last = if let [.., last] = fields { Some(last.arity) } else { None };
        self.successor_fields = fields;
        self.successors = count(fields.len(), last);
        self
    }

    pub const fn with_inference(mut self, infer: InferHook, checks_inference: bool) -> Self {
        self.infer = Some(infer);
        self.checks_inference = checks_inference;
        self
    }

    pub const fn with_interfaces(mut self, interfaces: &'static [&'static (dyn Any + Sync)]) -> Self {
        self.interfaces = interfaces;
        self
    }

    pub const fn with_missing_checks(mut self, missing_checks: &'static [&'static str]) -> Self {
        self.missing_checks = missing_checks;
        self
    }
}
