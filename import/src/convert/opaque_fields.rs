//! A field of a kind that is still opaque. Its holder need not wait for it, if the end of its text can be told.

use attrium_grammar::syntax::{self, Node, NodeKind};

use crate::format::{CLOSERS, OPENERS, nodes_within};
use crate::model::{Field, FieldType, OpaqueKind};
use crate::names::is_name;
use crate::records::KindDef;

fn is_among(node: &Node, literals: &[&str]) -> bool {
    matches!(&node.kind, NodeKind::Literal(text) if literals.contains(&text.as_str()))
}

/// How the text of a kind ends, if its format says.
pub(super) fn describe(def: &KindDef) -> Option<OpaqueKind> {
    let mnemonic = def.mnemonic.clone().filter(|mnemonic| is_name(mnemonic, "_."))?;
    let nodes = syntax::parse(def.format.as_ref()?).ok()?;
    let mut all = nodes_within(&nodes, |kind| matches!(kind, NodeKind::Group { .. }));
    all.retain(|node| !matches!(node.kind, NodeKind::Whitespace(_) | NodeKind::Group { .. }));
    let mut depth = 0;
    let outermost = all.into_iter().filter(|node| {
        depth -= i32::from(is_among(node, &CLOSERS));
        let is_outermost = depth == 0;
        depth += i32::from(is_among(node, &OPENERS));
        is_outermost
    });
    let outermost: Vec<_> = outermost.collect();
    let first = nodes.iter().find(|node| !matches!(node.kind, NodeKind::Whitespace(_)))?;
    let is_bracketed = is_among(first, &["<"]) && outermost.len() == 2;
    let has_no_comma = |node: &&Node| match &node.kind {
        NodeKind::Literal(text) => text != ",",
        NodeKind::Variable(name) => def.parameters.iter().any(|it| it.name == *name && !it.cpp_type.contains('<')),
        _ => false,
    };
    let is_delimited = !matches!(first.kind, NodeKind::Group { .. }) && outermost.iter().all(has_no_comma);
    (is_bracketed || is_delimited).then(|| OpaqueKind { dialect: def.dialect.clone(), mnemonic, is_bracketed })
}

/// Whether a field that holds `held` can be read where the holder's format has it.
pub(super) fn can_read(field: &Field, held: &OpaqueKind, format: &[Node]) -> bool {
    match &field.ty {
        FieldType::Builtin(_) => held.is_bracketed || is_before_closer(&field.key, format),
        FieldType::List(element) => matches!(**element, FieldType::Builtin(_)) && is_before_closer(&field.key, format),
        _ => false,
    }
}

fn is_before_closer(key: &str, nodes: &[Node]) -> bool {
    let is_here = |pair: &[Node]| {
        matches!(&pair[0].kind, NodeKind::Variable(name) if name == key) && is_among(&pair[1], &CLOSERS)
    };
    nodes.windows(2).any(is_here)
        || nodes.iter().any(|node| match &node.kind {
            NodeKind::Group { then, otherwise } => is_before_closer(key, then) || is_before_closer(key, otherwise),
            _ => false,
        })
}
