//! Finds the kinds for which the proof would take too long, here and in the compiler.
//!
//! The proof follows each held kind whose text does not open with a literal or end with a bracket.
//! Among kinds that hold one another, the paths multiply.

use std::collections::{BTreeMap, BTreeSet};

use attrium_grammar::syntax::{Node, NodeKind};

use crate::model::{FieldType, Model};

/// The most paths that the proof may have to follow from one kind.
const MOST_PATHS: usize = 4096;
/// How many kinds deep the proof follows the start of a text.
const START_DEPTH: usize = 12;
/// How many kinds deep it follows the end.
const END_DEPTH: usize = 4;

pub(super) fn tangled(model: &Model) -> BTreeSet<usize> {
    let mut kinds = with_many_paths(model, START_DEPTH, has_open_start);
    kinds.extend(with_many_paths(model, END_DEPTH, has_open_end));
    kinds
}

fn has_open_start(nodes: &[Node]) -> bool {
    match nodes.iter().map(|node| &node.kind).find(|kind| !matches!(kind, NodeKind::Whitespace(_))) {
        None | Some(NodeKind::Literal(_)) => false,
        Some(NodeKind::Group { then, otherwise }) => {
            nodes.len() > 1 || has_open_start(then) || has_open_start(otherwise)
        }
        Some(_) => true,
    }
}

fn has_open_end(nodes: &[Node]) -> bool {
    !nodes.last().is_some_and(|last| super::CLOSERS.map(super::literal).contains(last))
}

fn with_many_paths(model: &Model, depth: usize, is_open: fn(&[Node]) -> bool) -> BTreeSet<usize> {
    let open: Vec<_> = model.kinds.iter().filter(|(_, kind)| is_open(&kind.format)).collect();
    let mut paths = BTreeMap::new();
    for _ in 0..depth {
        let longer = open.iter().map(|&(&id, kind)| {
            let held = kind.fields.iter().filter_map(|field| match field.ty.innermost() {
                FieldType::Kind(held) => paths.get(held).copied(),
                _ => None,
            });
            (id, held.fold(1, usize::saturating_add))
        });
        paths = longer.collect();
    }
    paths.into_iter().filter(|&(_, count)| count > MOST_PATHS).map(|(id, _)| id).collect()
}
