//! What is said about an operation. Its JSON is these structs as they stand.

use attrium::Context;
use attrium::ir::{Arity, OpDefinition, Property, Storage, ValueField};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Operation {
    pub name: &'static str,
    pub description: &'static str,
    /// Whether it has any text but the generic form.
    pub custom_form: bool,
    /// None if that text is hand-written.
    pub format: Option<String>,
    pub operands: Vec<Part>,
    pub properties: Vec<Part>,
    pub results: Vec<Part>,
    pub regions: Vec<Part>,
    pub successors: Vec<Part>,
    pub missing_checks: &'static [&'static str],
}

#[derive(Serialize)]
pub(super) struct Part {
    pub name: &'static str,
    /// `single`, `optional`, `variadic` or `nested`.
    pub arity: &'static str,
    pub constraint: Option<String>,
    pub default: Option<String>,
}

impl Operation {
    pub(super) fn of(op: &'static OpDefinition, ctx: &Context) -> Self {
        let value = |field: &ValueField| Part::new(field.name(), field.arity(), Some(field.summary(ctx)));
        let is_own =
            |property: &&Property| !matches!(property.storage(), Storage::OperandSegments | Storage::ResultSegments);
        Self {
            name: op.name(),
            description: op.docs(),
            custom_form: op.has_custom_form(),
            format: op.format_text().map(|format| format.lines().map(str::trim).collect::<Vec<_>>().join(" ")),
            operands: op.operand_fields().iter().map(value).collect(),
            properties: op.property_list().iter().filter(is_own).map(|property| Part::of(property, ctx)).collect(),
            results: op.result_fields().iter().map(value).collect(),
            regions: op.region_fields().iter().map(|field| Part::new(field.name, field.arity, None)).collect(),
            successors: op.successor_fields().iter().map(|field| Part::new(field.name, field.arity, None)).collect(),
            missing_checks: op.missing_checks(),
        }
    }
}

impl Part {
    fn new(name: &'static str, arity: Arity, constraint: Option<String>) -> Self {
        let arity = match arity {
            Arity::Single => "single",
            Arity::Optional => "optional",
            Arity::Variadic => "variadic",
            Arity::Nested => "nested",
        };
        Self { name, arity, constraint, default: None }
    }

    fn of(property: &Property, ctx: &Context) -> Self {
        let arity = if property.is_required() { Arity::Single } else { Arity::Optional };
        let default = property.default_value(ctx).map(|default| default.to_string());
        Self { default, ..Self::new(property.name(), arity, Some(property.summary().to_owned())) }
    }
}
