//! Writes a format anew, on one line and with Rust's names.

use attrium_grammar::syntax::{Node, NodeKind, Whitespace};

/// `change` may give the text of any node, anchor included.
pub(crate) fn respell(nodes: &[Node], change: &mut dyn FnMut(&Node) -> Option<String>) -> String {
    joined(nodes, " ", change)
}

fn joined(nodes: &[Node], separator: &str, change: &mut dyn FnMut(&Node) -> Option<String>) -> String {
    nodes.iter().map(|node| one(node, change)).collect::<Vec<_>>().join(separator)
}

fn one(node: &Node, change: &mut dyn FnMut(&Node) -> Option<String>) -> String {
    if let Some(text) = change(node) {
        return text;
    }
    let directive = node.kind.directive().unwrap_or_default();
    let text = match &node.kind {
        NodeKind::Literal(text) => format!("`{text}`"),
        NodeKind::Whitespace(Whitespace::Empty) => "``".to_owned(),
        NodeKind::Whitespace(Whitespace::Space) => "` `".to_owned(),
        NodeKind::Whitespace(Whitespace::Newline) => r"`\n`".to_owned(),
        NodeKind::Variable(name) => format!("${name}"),
        NodeKind::Constant(code) => quoted(code),
        NodeKind::Group { then, otherwise } if otherwise.is_empty() => format!("({})?", respell(then, change)),
        NodeKind::Group { then, otherwise } => {
            format!("({}) : ({})?", respell(then, change), respell(otherwise, change))
        }
        NodeKind::Struct(members) => format!("struct({})", joined(members, ", ", change)),
        NodeKind::Qualified(inner) | NodeKind::Ref(inner) | NodeKind::Type(inner) => {
            format!("{directive}({})", one(inner, change))
        }
        NodeKind::Custom { name, arguments } => format!("custom<{name}>({})", joined(arguments, ", ", change)),
        NodeKind::FunctionalType { inputs, results } => {
            format!("{directive}({}, {})", one(inputs, change), one(results, change))
        }
        NodeKind::OiList(clauses) => {
            format!("oilist({})", clauses.iter().map(|it| respell(it, change)).collect::<Vec<_>>().join(" | "))
        }
        _ => directive.to_owned(),
    };
    text + anchor(node)
}

pub(crate) fn anchor(node: &Node) -> &'static str {
    if node.is_anchor { "^" } else { "" }
}

/// The nodes, with what `rename` gives for the name and the arguments of each directive.
pub(crate) fn rename_directives(nodes: &mut [Node], rename: &mut dyn FnMut(&str, &[Node]) -> String) {
    for node in nodes {
        match &mut node.kind {
            NodeKind::Custom { name, arguments } => *name = rename(name, arguments),
            NodeKind::Group { then, otherwise } => {
                [then, otherwise].into_iter().for_each(|it| rename_directives(it, rename))
            }
            NodeKind::Struct(members) => rename_directives(members, rename),
            NodeKind::OiList(clauses) => clauses.iter_mut().for_each(|clause| rename_directives(clause, rename)),
            _ => {}
        }
    }
}

/// Code as the constant of a directive.
pub(crate) fn quoted(code: &str) -> String {
    format!("\"{}\"", code.replace('\\', r"\\").replace('"', r#"\""#))
}

/// Every node, each before those within it. `enters` says whether to look within one.
pub(crate) fn nodes_within(nodes: &[Node], enters: fn(&NodeKind) -> bool) -> Vec<&Node> {
    let (mut found, mut waiting) = (Vec::new(), nodes.iter().rev().collect::<Vec<_>>());
    while let Some(node) = waiting.pop() {
        found.push(node);
        match &node.kind {
            kind if !enters(kind) => {}
            NodeKind::Group { then, otherwise } => waiting.extend(then.iter().chain(otherwise).rev()),
            NodeKind::Struct(inner) | NodeKind::Custom { arguments: inner, .. } => waiting.extend(inner.iter().rev()),
            NodeKind::Qualified(inner) | NodeKind::Ref(inner) | NodeKind::Type(inner) => waiting.push(inner),
            NodeKind::FunctionalType { inputs, results } => waiting.extend([&**results, inputs]),
            NodeKind::OiList(clauses) => waiting.extend(clauses.iter().flatten().rev()),
            _ => {}
        }
    }
    found
}

/// The nodes whose text the format itself decides, so that a kind there is written without its prefix.
pub(crate) fn stripped_nodes(nodes: &[Node]) -> Vec<&Node> {
    use NodeKind::{Custom, FunctionalType, Qualified};
    nodes_within(nodes, |kind| !matches!(kind, Custom { .. } | FunctionalType { .. } | Qualified(_)))
}
