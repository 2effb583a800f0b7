//! Assembly formats: reading MLIR's, proving that they read back, and mending those that do not.
//!
//! A kind's format is the grammar's syntax tree, with the records' names and with no places or anchors.

mod parse;
mod proof;
mod repair;
mod respell;
mod tangle;

use attrium_grammar::Span;
use attrium_grammar::syntax::{Node, NodeKind, Whitespace};
pub(crate) use parse::parse;
pub(crate) use repair::prove_all;
pub(crate) use respell::{anchor, nodes_within, quoted, rename_directives, respell, stripped_nodes};

use super::model::Kind;

pub(crate) const OPENERS: [&str; 4] = ["<", "(", "[", "{"];
pub(crate) const CLOSERS: [&str; 4] = [">", ")", "]", "}"];

fn node(kind: NodeKind) -> Node {
    Node { kind, span: Span { start: 0, end: 0 }, is_anchor: false }
}

fn literal(text: &str) -> Node {
    node(match text {
        "" => NodeKind::Whitespace(Whitespace::Empty),
        " " => NodeKind::Whitespace(Whitespace::Space),
        _ => NodeKind::Literal(text.to_owned()),
    })
}

fn variable(kind: &Kind, field: usize) -> Node {
    node(NodeKind::Variable(kind.fields[field].key.clone()))
}

fn group(then: Vec<Node>) -> Node {
    node(NodeKind::Group { then, otherwise: Vec::new() })
}

/// Whether a node is one field.
fn is_value(node: &Node) -> bool {
    matches!(node.kind, NodeKind::Variable(_) | NodeKind::Qualified(_))
}

fn is_text(node: &Node) -> bool {
    matches!(node.kind, NodeKind::Literal(_) | NodeKind::Whitespace(_))
}

/// Every field in the nodes, in order.
fn fields(nodes: &[Node], kind: &Kind) -> Vec<usize> {
    let each = nodes_within(nodes, |_| true).into_iter().flat_map(|node| match &node.kind {
        NodeKind::Variable(key) => Vec::from_iter(kind.fields.iter().position(|field| field.key == *key)),
        NodeKind::Params => kind.written_fields().collect(),
        _ => Vec::new(),
    });
    each.collect()
}

/// Whether a field is written as `key = value`.
pub(crate) fn has_key(kind: &Kind, field: usize) -> bool {
    let lists_it = |node: &Node| matches!(&node.kind, NodeKind::Struct(all) if fields(all, kind).contains(&field));
    nodes_within(&kind.format, |_| true).into_iter().any(lists_it)
}

fn shorthand(kind: &Kind, keyed: bool) -> Vec<Node> {
    let is_optional = kind.written_fields().all(|field| kind.fields[field].default.is_some());
    let members = if keyed { NodeKind::Struct(vec![node(NodeKind::Params)]) } else { NodeKind::Params };
    match vec![literal("<"), node(members), literal(">")] {
        _ if kind.written_fields().next().is_none() => Vec::new(),
        nodes if is_optional => vec![group(nodes)],
        nodes => nodes,
    }
}

/// The value of the derive's `format` key, unless it goes without saying.
pub(crate) fn option(kind: &Kind) -> Option<String> {
    let is_value = || kind.format == [literal("<"), variable(kind, 0), literal(">")];
    if kind.format.is_empty() || kind.as_enum.is_some() && (is_value() || kind.format == shorthand(kind, false)) {
        None
    } else if kind.format == shorthand(kind, true) {
        Some("struct".to_owned())
    } else if kind.format == shorthand(kind, false) {
        Some("params".to_owned())
    } else {
        Some(format!("{:?}", spell(kind)))
    }
}

/// The format with the fields' Rust names, and with each group anchored at its first field.
fn spell(kind: &Kind) -> String {
    fn add_anchors(nodes: &mut [Node]) {
        for node in nodes {
            if let NodeKind::Group { then, otherwise } = &mut node.kind {
                let is_member = |node: &&mut Node| !is_text(node) && !matches!(node.kind, NodeKind::Group { .. });
                then.iter_mut().chain(&mut *otherwise).find(is_member).into_iter().for_each(|it| it.is_anchor = true);
                add_anchors(then);
                add_anchors(otherwise);
            }
        }
    }

    let mut nodes = kind.format.clone();
    add_anchors(&mut nodes);
    with_rust_names(&nodes, kind, &mut |_| None)
}

/// Spells a format that has the records' names. `constant` gives the Rust of a directive's constant.
pub(crate) fn with_rust_names(nodes: &[Node], kind: &Kind, constant: &mut dyn FnMut(&str) -> Option<String>) -> String {
    respell(nodes, &mut |node| match &node.kind {
        NodeKind::Constant(cpp) => constant(cpp).map(|code| quoted(&code)),
        NodeKind::Variable(key) => {
            Some(format!("${}{}", kind.fields.iter().find(|field| field.key == *key)?.name, anchor(node)))
        }
        _ => None,
    })
}
