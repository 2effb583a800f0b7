//! The parts of a definition that only `#[derive(Op)]` sets.

use std::any::Any;

use super::{CustomForm, InferHook, OpDefinition};
use crate::ir::model::format::{Directive, Format};
use crate::ir::model::listing::FullName;
use crate::ir::model::{Arity, RegionField, Rule, Side, SuccessorField, ValueField};

/// The number of parts that some fields hold, if that is fixed.
const fn count(fields: usize, last: Option<Arity>) -> Option<usize> {
    if matches!(last, None | Some(Arity::Single)) { Some(fields) } else { None }
}

/// The side of some fields, their number if it is fixed, and their effects.
const fn side(fields: &'static [ValueField]) -> (Side, Option<usize>, u8) {
    let (mut rest, mut variable, mut effects) = (fields, 0, 0);
    while let [field, others @ ..] = rest {
        variable += !matches!(field.arity, Arity::Single) as u8;
        effects |= field.effects;
        rest = others;
    }
    (Side { fields, variable, segments: None }, if variable == 0 { Some(fields.len()) } else { None }, effects)
}

#[doc(hidden)]
impl OpDefinition {
    const UNNAMED: Self = Self::new("");

    pub const fn derived(
        name: &'static FullName,
        docs: &'static str,
        operands: &'static [ValueField],
        results: &'static [ValueField],
    ) -> Self {
        let ((operand_side, operands, first), (result_side, results, second)) = (side(operands), side(results));
        let mut new = Self::UNNAMED;
        (new.name, new.dialect, new.docs) = (name.text.as_str(), Some(name.dialect), docs);
        (new.operand_side, new.operands, new.result_side, new.results) = (operand_side, operands, result_side, results);
        new.effects = if first | second == 0 { None } else { Some(first | second) };
        new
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

    pub const fn with_rules(mut self, rules: &'static [Rule]) -> Self {
        self.rules = rules;
        self
    }

    pub const fn with_format(mut self, text: &'static str, directives: &'static [Directive]) -> Self {
        self.syntax = CustomForm::Declared(Format { text, directives });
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
