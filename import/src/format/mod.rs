//! Assembly formats: reading MLIR's, proving that they read back, and mending those that do not.

mod parse;
mod proof;
mod repair;
mod respell;
mod tangle;

pub(crate) use parse::parse;
pub(crate) use repair::prove_all;
pub(crate) use respell::{anchor, nodes_within, quoted, rename_directives, respell, stripped_nodes};

use super::model::{Item, Kind, Member};

fn literal(text: &str) -> Item {
    Item::Literal(text.to_owned())
}

fn group(then: Vec<Item>) -> Item {
    Item::Group { then, otherwise: Vec::new(), inverted: false }
}

fn all_members(kind: &Kind) -> Vec<Member> {
    kind.written_fields().map(|field| Member { field, qualified: false }).collect()
}

/// Every field in the items, in order.
fn fields(items: &[Item]) -> Vec<usize> {
    let each = items.iter().flat_map(|item| match item {
        Item::Literal(_) => Vec::new(),
        Item::Value(member) => vec![member.field],
        Item::Members { members, .. } => members.iter().map(|member| member.field).collect(),
        Item::Group { then, otherwise, .. } => [fields(then), fields(otherwise)].concat(),
    });
    each.collect()
}

/// Whether a field is written as `key = value`.
pub(crate) fn has_key(items: &[Item], field: usize) -> bool {
    items.iter().any(|item| match item {
        Item::Members { members, keyed } => *keyed && members.iter().any(|member| member.field == field),
        Item::Group { then, otherwise, .. } => has_key(then, field) || has_key(otherwise, field),
        Item::Literal(_) | Item::Value(_) => false,
    })
}

fn shorthand(kind: &Kind, keyed: bool) -> Vec<Item> {
    let members = all_members(kind);
    let is_optional = members.iter().all(|member| kind.fields[member.field].default.is_some());
    match vec![literal("<"), Item::Members { members, keyed }, literal(">")] {
        _ if kind.written_fields().next().is_none() => Vec::new(),
        items if is_optional => vec![group(items)],
        items => items,
    }
}

/// The value of the derive's `format` key, unless it goes without saying.
pub(crate) fn option(kind: &Kind) -> Option<String> {
    let value = [literal("<"), Item::Value(Member { field: 0, qualified: false }), literal(">")];
    if kind.format.is_empty()
        || kind.as_enum.is_some() && (kind.format == value || kind.format == shorthand(kind, false))
    {
        None
    } else if kind.format == shorthand(kind, true) {
        Some("struct".to_owned())
    } else if kind.format == shorthand(kind, false) {
        Some("params".to_owned())
    } else {
        Some(format!("{:?}", spell(&kind.format, kind, false)))
    }
}

/// `anchored` puts `^` after the first member.
fn spell(items: &[Item], kind: &Kind, mut anchored: bool) -> String {
    let variable = |member: &Member| {
        let name = &kind.fields[member.field].name;
        if member.qualified { format!("qualified(${name})") } else { format!("${name}") }
    };
    let words = items.iter().map(|item| {
        let value = match item {
            Item::Literal(text) => return format!("`{text}`"),
            Item::Group { then, otherwise, inverted } => {
                let (then, otherwise) = (spell(then, kind, !inverted), spell(otherwise, kind, *inverted));
                return if otherwise.is_empty() { format!("({then})?") } else { format!("({then}) : ({otherwise})?") };
            }
            Item::Value(member) => variable(member),
            Item::Members { keyed: false, .. } => "params".to_owned(),
            Item::Members { members, .. } if *members == all_members(kind) => "struct(params)".to_owned(),
            Item::Members { members, .. } => {
                format!("struct({})", members.iter().map(variable).collect::<Vec<_>>().join(", "))
            }
        };
        if std::mem::take(&mut anchored) { value + "^" } else { value }
    });
    words.collect::<Vec<_>>().join(" ")
}
