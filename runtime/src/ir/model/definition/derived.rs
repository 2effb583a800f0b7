//! The parts of a definition that only `#[derive(Op)]` sets.

use std::any::Any;

use super::{CustomForm, InferHook, OpDefinition};
use crate::ir::model::format::Format;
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
    pub const fn derived(
        name: &'static FullName,
        docs: &'static str,
        operands: &'static [ValueField],
        results: &'static [ValueField],
    ) -> Self {
        let ((operand_side, operands, first), (result_side, results, second)) = (side(operands), side(results));
        let effects = if first | second == 0 { None } else { Some(first | second) };
        let dialect = Some(name.dialect);
        Self { docs, dialect, operand_side, operands, result_side, results, effects, ..Self::new(name.as_str()) }
    }

    pub const fn with_regions(self, fields: &'static [RegionField]) -> Self {
        let last = if let [.., last] = fields { Some(last.arity) } else { None };
        Self { region_fields: fields, regions: count(fields.len(), last), ..self }
    }

    pub const fn with_successors(self, fields: &'static [SuccessorField]) -> Self {
        let last = if let [.., last] = fields { Some(last.arity) } else { None };
        Self { successor_fields: fields, successors: count(fields.len(), last), ..self }
    }

    pub const fn with_rules(self, rules: &'static [Rule]) -> Self {
        Self { rules, ..self }
    }

    pub const fn with_format(self, format: &'static Format) -> Self {
        Self { syntax: CustomForm::Declared(format), ..self }
    }

    pub const fn with_inference(self, infer: InferHook, checks_inference: bool) -> Self {
        Self { infer: Some(infer), checks_inference, ..self }
    }

    pub const fn with_interfaces(self, interfaces: &'static [&'static (dyn Any + Sync)]) -> Self {
        Self { interfaces, ..self }
    }

    pub const fn with_missing_checks(self, missing_checks: &'static [&'static str]) -> Self {
        Self { missing_checks, ..self }
    }
}
