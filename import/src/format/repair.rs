//! Mends formats that would not read back. The proof judges each attempt.
//!
//! Most such formats fail only for some values, when one that is left out is mistaken for a later
//! one. A word in its place mends those and keeps MLIR's text for the rest. No other change is made.

use std::collections::BTreeMap;

use super::proof::{Fault, fault};
use super::tangle::tangled;
use super::{fields, group, literal};
use crate::gaps::{Effect, Gap};
use crate::model::{FieldDefault, FieldType, Item, Kind, Member, Model};

/// How many attempts one search may judge.
const MOST_ATTEMPTS: usize = 400;
/// How often a kind may need mending because those that it holds were mended.
const MOST_ROUNDS: usize = 8;

/// Makes every format read back, or says for which kinds none does, and why.
pub(crate) fn prove_all(model: &mut Model) -> Result<(), BTreeMap<usize, String>> {
    let tangled = tangled(model);
    if !tangled.is_empty() {
        return Err(tangled.into_iter().map(|id| (id, "it nests too many ways to be checked".to_owned())).collect());
    }
    let ids: Vec<_> = model.kinds.iter().filter(|(_, kind)| kind.unproved.is_none()).map(|(&id, _)| id).collect();
    for round in 0.. {
        let (mut changed, mut refused) = (false, BTreeMap::new());
        for &id in &ids {
            let Some(first) = fault(model, id) else { continue };
            if round == MOST_ROUNDS || !mend(model, id, &first) {
                refused.insert(id, format!("its format does not read back{}", first.place(&model.kinds[&id])));
            }
            changed = true;
        }
        if !refused.is_empty() {
            return Err(refused);
        } else if !changed {
            break;
        }
    }
    Ok(())
}

fn mend(model: &mut Model, id: usize, first: &Fault) -> bool {
    let original = model.kinds[&id].clone();
    let mut search = Search { model, id, attempts: 0, path: Vec::new() };
    let mended = search.explore(original.clone()).map(|mut kind| {
        let what = format!(
            "a word marks a value that is left out{}, where MLIR's text does not read back",
            first.place(&original)
        );
        kind.gaps.push(Gap::new(Effect::OtherText, what));
        kind
    });
    let is_mended = mended.is_some();
    model.kinds.insert(id, mended.unwrap_or(original));
    is_mended
}

struct Search<'m> {
    model: &'m mut Model,
    id: usize,
    attempts: usize,
    /// The faults that the changes so far were made for.
    path: Vec<Fault>,
}

impl Search<'_> {
    fn judge(&mut self, kind: &Kind) -> Option<Fault> {
        self.attempts += 1;
        self.model.kinds.insert(self.id, kind.clone());
        fault(self.model, self.id)
    }

    fn explore(&mut self, kind: Kind) -> Option<Kind> {
        let Some(fault) = self.judge(&kind) else { return Some(kind) };
        let field = fault.field.filter(|_| self.attempts < MOST_ATTEMPTS && !self.path.contains(&fault))?;
        self.path.push(fault);
        let found = stand_ins(&kind, field).into_iter().find_map(|changed| self.explore(changed));
        self.path.pop();
        found
    }
}

/// Each result of `change`, which is given a sequence and the position in it of an item that holds
/// the field. The innermost sequence comes first.
fn rewritten(items: &[Item], field: usize, change: &impl Fn(&[Item], usize) -> Vec<Vec<Item>>) -> Vec<Vec<Item>> {
    let Some(at) = items.iter().position(|item| fields(std::slice::from_ref(item)).contains(&field)) else {
        return Vec::new();
    };
    let mut results = Vec::new();
    if let Item::Group { then, otherwise, inverted } = &items[at] {
        for branch in rewritten(if *inverted { otherwise } else { then }, field, change) {
            let (then, otherwise) = if *inverted { (then.clone(), branch) } else { (branch, otherwise.clone()) };
            results.push(spliced(items, at..at + 1, vec![Item::Group { then, otherwise, inverted: *inverted }]));
        }
    }
    results.extend(change(items, at));
    results
}

fn spliced(items: &[Item], range: std::ops::Range<usize>, replacement: Vec<Item>) -> Vec<Item> {
    let mut items = items.to_vec();
    items.splice(range, replacement);
    items
}

/// Whether a value that follows these items is printed with no blank before it.
fn ends_tight(items: &[Item]) -> bool {
    matches!(items.last(), Some(Item::Literal(text)) if ["<", "(", "[", "{", "", " "].contains(&text.as_str()))
}

/// The format with `params` spelled out, so that its members can be changed one by one.
fn spelled_out(kind: &Kind, field: usize) -> Vec<Item> {
    let spell = |items: &[Item], at: usize| {
        let Item::Members { members, keyed: false } = &items[at] else { return Vec::new() };
        let is_optional = |member: &Member| kind.fields[member.field].default.is_some();
        let pivot = members.iter().position(|member| !is_optional(member)).unwrap_or(0);
        let blank = literal(if ends_tight(&items[..at]) { " " } else { "" });
        let each = members.iter().enumerate().flat_map(|(position, member)| match Item::Value(*member) {
            value if position < pivot => vec![group(vec![value, literal(","), blank.clone()])],
            value if position == pivot => vec![value],
            value if is_optional(member) => vec![group(vec![literal(","), value])],
            value => vec![literal(","), value],
        });
        vec![spliced(items, at..at + 1, each.collect())]
    };
    rewritten(&kind.format, field, &spell).into_iter().next().unwrap_or_else(|| kind.format.clone())
}

/// Writes a word where the field is left out: only if one of the next few optional parts is there,
/// or failing that, always.
fn stand_ins(kind: &Kind, field: usize) -> Vec<Kind> {
    let mut kind = Kind { format: spelled_out(kind, field), ..kind.clone() };
    let is_list = matches!(kind.fields[field].ty, FieldType::List(_));
    if kind.fields[field].default.is_none() {
        if !is_list {
            return Vec::new();
        }
        kind.fields[field].default = Some(FieldDefault::Empty);
    }
    let is_optional = |item: &&Item| match item {
        Item::Group { otherwise, .. } => otherwise.is_empty(),
        Item::Value(member) => kind.fields[member.field].default.is_some(),
        Item::Literal(_) | Item::Members { .. } => false,
    };
    let mark = |word: &str, items: &[Item], at: usize| {
        let (then, needs_tight_end) = match &items[at] {
            Item::Value(_) => (vec![items[at].clone()], false),
            Item::Group { then, otherwise, .. } if otherwise.is_empty() => (then.clone(), ends_tight(&items[..at])),
            _ => return Vec::new(),
        };
        let mut otherwise: Vec<_> =
            then.iter().map(|item| if let Item::Literal(_) = item { item.clone() } else { literal(word) }).collect();
        otherwise.extend(needs_tight_end.then(|| literal("")));
        let marked = Item::Group { then, otherwise, inverted: false };
        let run = items[at + 1..].iter().take_while(is_optional).count();
        let wrapped = (at + 2..at + 2 + run)
            .map(|end| spliced(items, at..end, vec![group(spliced(&items[at..end], 0..1, vec![marked.clone()]))]));
        wrapped.chain([spliced(items, at..at + 1, vec![marked.clone()])]).collect()
    };
    let words = [if is_list { "empty" } else { "default" }, "_"];
    let formats = words.into_iter().flat_map(|word| {
        // The group that the field anchors is a better place than the bare field within it.
        let mut formats = rewritten(&kind.format, field, &|items, at| match items[at] {
            Item::Group { .. } => mark(word, items, at),
            _ => Vec::new(),
        });
        formats.extend(rewritten(&kind.format, field, &|items, at| match items[at] {
            Item::Value(_) => mark(word, items, at),
            _ => Vec::new(),
        }));
        formats
    });
    formats.map(|format| Kind { format, ..kind.clone() }).collect()
}
