//! What is said about a dialect. Its JSON is these structs as they stand.

use attrium::Context;
use attrium::reflect::{CaseInfo, Class, DialectInfo, FieldInfo, KindInfo};
use serde::Serialize;

use super::operation::Operation;

#[derive(Serialize)]
pub(super) struct Reference {
    pub name: &'static str,
    pub description: &'static str,
    pub partial: bool,
    pub depends_on: Vec<&'static str>,
    pub attributes: Vec<Kind>,
    pub types: Vec<Kind>,
    pub operations: Vec<Operation>,
}

#[derive(Serialize)]
pub(super) struct Kind {
    /// `#dialect.mnemonic`
    pub name: String,
    pub mnemonic: &'static str,
    pub definition: &'static str,
    pub handle: &'static str,
    pub description: &'static str,
    /// None if it is hand-written.
    pub format: Option<&'static str>,
    pub self_type: bool,
    /// Empty for a kind that an enum defines, which has `cases`.
    pub fields: Vec<Field>,
    pub cases: Vec<Case>,
    pub example: Option<String>,
    /// Whether the text has no `#dialect.mnemonic`.
    #[serde(skip)]
    pub is_builtin: bool,
}

#[derive(Serialize)]
pub(super) struct Field {
    pub name: &'static str,
    pub key: &'static str,
    #[serde(rename = "type")]
    pub ty: &'static str,
    pub default: Option<&'static str>,
    pub description: &'static str,
    pub cases: Vec<Case>,
}

#[derive(Serialize)]
pub(super) struct Case {
    pub name: &'static str,
    pub keyword: &'static str,
    pub aliases: &'static [&'static str],
    pub value: i128,
    pub description: &'static str,
    /// That of the case's data, if it has any.
    pub format: Option<&'static str>,
    pub fields: Vec<Field>,
}

impl Reference {
    pub(super) fn of(dialect: &'static DialectInfo, ctx: &Context) -> Self {
        let kinds = |class| dialect.kinds(class).iter().map(|kind| Kind::of(kind, ctx)).collect();
        Self {
            name: dialect.name(),
            description: dialect.docs(),
            partial: dialect.is_partial(),
            depends_on: dialect.dependencies().iter().map(|dependency| dependency.name()).collect(),
            attributes: kinds(Class::Attribute),
            types: kinds(Class::Type),
            operations: dialect.ops().iter().map(|op| Operation::of(op, ctx)).collect(),
        }
    }
}

impl Kind {
    fn of(kind: &'static KindInfo, ctx: &Context) -> Self {
        let is_builtin = kind.dialect().name() == "builtin";
        let fields = if kind.cases().is_empty() { kind.fields() } else { &[] };
        Self {
            name: format!("{kind:?}"),
            mnemonic: kind.mnemonic(),
            definition: kind.name(),
            handle: kind.handle_name(),
            description: kind.docs(),
            format: kind.format(),
            self_type: kind.has_self_type(),
            // The text of a builtin has none of the keywords of its fields.
            fields: fields.iter().map(|field| Field::of(field, !is_builtin)).collect(),
            cases: kind.cases().iter().map(Case::of).collect(),
            example: kind.example(ctx),
            is_builtin,
        }
    }
}

impl Field {
    /// The fields of a case go without their own cases, as an enum can hold itself.
    fn of(field: &FieldInfo, with_cases: bool) -> Self {
        let cases = if with_cases { field.cases() } else { &[] };
        Self {
            name: field.name(),
            key: field.key(),
            ty: field.type_name(),
            default: field.default(),
            description: field.docs(),
            cases: cases.iter().map(Case::of).collect(),
        }
    }
}

impl Case {
    fn of(case: &CaseInfo) -> Self {
        Self {
            name: case.name(),
            keyword: case.keyword(),
            aliases: case.aliases(),
            value: case.number(),
            description: case.docs(),
            format: case.format().filter(|_| !case.fields().is_empty()),
            fields: case.fields().iter().map(|field| Field::of(field, false)).collect(),
        }
    }
}
