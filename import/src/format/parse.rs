//! Reads an `assemblyFormat`. A problem is the rest of a sentence that starts "its format".

use attrium_grammar::syntax::{self, Node, NodeKind, Whitespace};

use super::{all_members, fields, group, literal};
use crate::gaps::{Effect, Gap};
use crate::model::{Item, Kind, Member};

/// Leaves room for repairs below the derive's own limit.
const DEEPEST: usize = 8;

/// The format, with a note in `kind` for each part of it that is changed.
pub(crate) fn parse(text: &str, kind: &mut Kind) -> Result<Vec<Item>, String> {
    let nodes = syntax::parse(text).map_err(|fault| format!("is not understood: {fault}"))?;
    let mut reader = Reader { text, kind, notes: Vec::new() };
    let mut items = reader.items(&nodes, 0)?;
    // `<` needs no help to touch the mnemonic.
    if items.starts_with(&[literal(""), literal("<")]) {
        items.remove(0);
    }
    let notes = reader.notes;
    let mut bound = fields(&items);
    bound.sort_unstable();
    if bound != kind.written_fields().collect::<Vec<_>>() {
        return Err("does not write each parameter but the self type once".to_owned());
    }
    kind.gaps.extend(notes.into_iter().map(|note| Gap::new(Effect::OtherText, note)));
    Ok(items)
}

struct Reader<'a> {
    text: &'a str,
    kind: &'a Kind,
    notes: Vec<String>,
}

impl Reader<'_> {
    fn items(&mut self, nodes: &[Node], depth: usize) -> Result<Vec<Item>, String> {
        if depth > DEEPEST {
            return Err(format!("nests groups more than {DEEPEST} deep"));
        }
        let mut items = Vec::new();
        for node in nodes {
            match &node.kind {
                NodeKind::Literal(text) => items.push(literal(text)),
                NodeKind::Whitespace(Whitespace::Empty) => items.push(literal("")),
                NodeKind::Whitespace(Whitespace::Space) => items.push(literal(" ")),
                NodeKind::Whitespace(Whitespace::Newline) => items.push(literal(r"\n")),
                NodeKind::Group { then, otherwise } => items.extend(self.group(then, otherwise, depth)?),
                NodeKind::Params => items.push(Item::Members { members: all_members(self.kind), keyed: false }),
                NodeKind::Struct(values) => {
                    let members = match values.as_slice() {
                        [Node { kind: NodeKind::Params, .. }] => all_members(self.kind),
                        _ => values.iter().map(|value| self.value(value)).collect::<Result<_, _>>()?,
                    };
                    items.push(Item::Members { members, keyed: true });
                }
                _ => items.push(Item::Value(self.value(node)?)),
            }
        }
        items.retain(|item| !matches!(item, Item::Members { members, .. } if members.is_empty()));
        Ok(items)
    }

    fn group(&mut self, then: &[Node], otherwise: &[Node], depth: usize) -> Result<Vec<Item>, String> {
        let inverted = otherwise.iter().any(|node| node.is_anchor);
        let (then, otherwise) = (self.items(then, depth + 1)?, self.items(otherwise, depth + 1)?);
        match (fields(&then).is_empty(), fields(&otherwise).is_empty()) {
            (false, true) if !inverted => Ok(vec![Item::Group { then, otherwise, inverted }]),
            (true, false) if inverted => Ok(vec![Item::Group { then, otherwise, inverted }]),
            (false, false) => {
                self.notes.push(
                    "MLIR prints one branch of a group and loses the other's values, so each is a group here"
                        .to_owned(),
                );
                Ok(vec![group(then), group(otherwise)])
            }
            _ => Err("has a group that no parameter anchors".to_owned()),
        }
    }

    fn value(&self, node: &Node) -> Result<Member, String> {
        match &node.kind {
            NodeKind::Qualified(inner) => Ok(Member { qualified: true, ..self.variable(inner)? }),
            _ => self.variable(node),
        }
    }

    fn variable(&self, node: &Node) -> Result<Member, String> {
        let NodeKind::Variable(name) = &node.kind else {
            return Err(format!("is not understood at \"{}\"", &self.text[node.span.range()]));
        };
        let field = self.kind.fields.iter().position(|field| field.key == *name);
        field
            .map(|field| Member { field, qualified: false })
            .ok_or_else(|| format!("names `${name}`, which is no parameter"))
    }
}
