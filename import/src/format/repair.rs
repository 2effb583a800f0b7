//! Mends formats that would not read back. The proof judges each attempt.
//!
//! Most such formats fail only for some values, when one that is left out is mistaken for a later
//! one. A word in its place mends those and keeps MLIR's text for the rest. No other change is made.

use std::collections::BTreeMap;

use attrium_grammar::syntax::{Node, NodeKind};

use super::proof::{Fault, fault};
use super::tangle::tangled;
use super::{fields, group, is_text, is_value, literal, node, variable};
use crate::gaps::{Effect, Gap};
use crate::model::{FieldDefault, FieldType, Kind, Model};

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

/// Each result of `change`, which is given a sequence and the position in it of a node that holds
/// the field. The innermost sequence comes first.
fn rewritten(
    nodes: &[Node],
    (kind, field): (&Kind, usize),
    change: &impl Fn(&[Node], usize) -> Vec<Vec<Node>>,
) -> Vec<Vec<Node>> {
    let Some(at) = nodes.iter().position(|node| fields(std::slice::from_ref(node), kind).contains(&field)) else {
        return Vec::new();
    };
    let mut results = Vec::new();
    if let NodeKind::Group { then, otherwise } = &nodes[at].kind {
        let firsts = rewritten(then, (kind, field), change).into_iter().map(|then| (then, otherwise.clone()));
        let seconds = rewritten(otherwise, (kind, field), change).into_iter().map(|second| (then.clone(), second));
        for (then, otherwise) in firsts.chain(seconds) {
            results.push(spliced(nodes, at..at + 1, vec![node(NodeKind::Group { then, otherwise })]));
        }
    }
    results.extend(change(nodes, at));
    results
}

fn spliced(nodes: &[Node], range: std::ops::Range<usize>, replacement: Vec<Node>) -> Vec<Node> {
    let mut nodes = nodes.to_vec();
    nodes.splice(range, replacement);
    nodes
}

/// Whether a value that follows these nodes is printed with no blank before it.
fn ends_tight(nodes: &[Node]) -> bool {
    nodes.last().is_some_and(|last| ["<", "(", "[", "{", "", " "].map(literal).contains(last))
}

/// The format with `params` spelled out, so that its members can be changed one by one.
fn spelled_out(kind: &Kind, field: usize) -> Vec<Node> {
    let spell = |nodes: &[Node], at: usize| {
        let NodeKind::Params = nodes[at].kind else { return Vec::new() };
        let is_optional = |member: usize| kind.fields[member].default.is_some();
        let pivot = kind.written_fields().position(|member| !is_optional(member)).unwrap_or(0);
        let blank = literal(if ends_tight(&nodes[..at]) { " " } else { "" });
        let each = kind.written_fields().enumerate().flat_map(|(position, member)| match variable(kind, member) {
            value if position < pivot => vec![group(vec![value, literal(","), blank.clone()])],
            value if position == pivot => vec![value],
            value if is_optional(member) => vec![group(vec![literal(","), value])],
            value => vec![literal(","), value],
        });
        vec![spliced(nodes, at..at + 1, each.collect())]
    };
    rewritten(&kind.format, (kind, field), &spell).into_iter().next().unwrap_or_else(|| kind.format.clone())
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
    let is_optional = |node: &&Node| match &node.kind {
        NodeKind::Group { otherwise, .. } => otherwise.is_empty(),
        _ => is_value(node) && kind.fields[fields(std::slice::from_ref(node), &kind)[0]].default.is_some(),
    };
    let mark = |word: &str, nodes: &[Node], at: usize| {
        let (then, needs_tight_end) = match &nodes[at].kind {
            NodeKind::Group { then, otherwise } if otherwise.is_empty() => (then.clone(), ends_tight(&nodes[..at])),
            _ if is_value(&nodes[at]) => (vec![nodes[at].clone()], false),
            _ => return Vec::new(),
        };
        let mut otherwise: Vec<_> =
            then.iter().map(|it| if is_text(it) { it.clone() } else { literal(word) }).collect();
        otherwise.extend(needs_tight_end.then(|| literal("")));
        let marked = node(NodeKind::Group { then, otherwise });
        let run = nodes[at + 1..].iter().take_while(is_optional).count();
        let wrapped = (at + 2..at + 2 + run)
            .map(|end| spliced(nodes, at..end, vec![group(spliced(&nodes[at..end], 0..1, vec![marked.clone()]))]));
        wrapped.chain([spliced(nodes, at..at + 1, vec![marked.clone()])]).collect()
    };
    let words = [if is_list { "empty" } else { "default" }, "_"];
    // The group that the field anchors is a better place than the bare field within it.
    let formats = words.into_iter().flat_map(|word| [(word, false), (word, true)]).flat_map(|(word, is_bare)| {
        rewritten(&kind.format, (&kind, field), &|nodes, at| {
            if is_value(&nodes[at]) == is_bare { mark(word, nodes, at) } else { Vec::new() }
        })
    });
    formats.map(|format| Kind { format, ..kind.clone() }).collect()
}
