//! Reads an `assemblyFormat`. A problem is the rest of a sentence that starts "its format".

use attrium_grammar::syntax::{self, Node, NodeKind};

use super::{fields, group, is_text, literal, node, variable};
use crate::gaps::{Effect, Gap};
use crate::model::Kind;

/// Leaves room for repairs below the derive's own limit.
const DEEPEST: usize = 8;

/// The format, with a note in `kind` for each part of it that is changed.
pub(crate) fn parse(text: &str, kind: &mut Kind) -> Result<Vec<Node>, String> {
    let written = syntax::parse(text).map_err(|fault| format!("is not understood: {fault}"))?;
    let mut reader = Reader { text, kind, notes: Vec::new() };
    let mut nodes = reader.sequence(&written, 0)?;
    // `<` needs no help to touch the mnemonic.
    if nodes.starts_with(&[literal(""), literal("<")]) {
        nodes.remove(0);
    }
    let notes = reader.notes;
    let mut bound = fields(&nodes, kind);
    bound.sort_unstable();
    if bound != kind.written_fields().collect::<Vec<_>>() {
        return Err("does not write each parameter but the self type once".to_owned());
    }
    kind.gaps.extend(notes.into_iter().map(|note| Gap::new(Effect::OtherText, note)));
    Ok(nodes)
}

struct Reader<'a> {
    text: &'a str,
    kind: &'a Kind,
    notes: Vec<String>,
}

impl Reader<'_> {
    fn sequence(&mut self, written: &[Node], depth: usize) -> Result<Vec<Node>, String> {
        if depth > DEEPEST {
            return Err(format!("nests groups more than {DEEPEST} deep"));
        }
        let mut nodes = Vec::new();
        for next in written {
            match &next.kind {
                NodeKind::Group { then, otherwise } => nodes.extend(self.group(then, otherwise, depth)?),
                NodeKind::Struct(members) => nodes.push(node(NodeKind::Struct(self.members(members)?))),
                kind if is_text(next) || *kind == NodeKind::Params => nodes.push(node(kind.clone())),
                _ => nodes.push(self.value(next)?),
            }
        }
        nodes.retain(|next| is_text(next) || !fields(std::slice::from_ref(next), self.kind).is_empty());
        Ok(nodes)
    }

    fn members(&self, written: &[Node]) -> Result<Vec<Node>, String> {
        let all = vec![node(NodeKind::Params)];
        if let [Node { kind: NodeKind::Params, .. }] = written {
            return Ok(all);
        }
        let members = written.iter().map(|member| self.value(member)).collect::<Result<Vec<_>, _>>()?;
        let is_all = members.iter().cloned().eq(self.kind.written_fields().map(|field| variable(self.kind, field)));
        Ok(if is_all { all } else { members })
    }

    fn group(&mut self, then: &[Node], otherwise: &[Node], depth: usize) -> Result<Vec<Node>, String> {
        let inverted = otherwise.iter().any(|node| node.is_anchor);
        let (then, otherwise) = (self.sequence(then, depth + 1)?, self.sequence(otherwise, depth + 1)?);
        match [&then, &otherwise].map(|branch| !fields(branch, self.kind).is_empty()) {
            has_fields if has_fields == [!inverted, inverted] => Ok(vec![node(NodeKind::Group { then, otherwise })]),
            [true, true] => {
                self.notes.push(
                    "MLIR prints one branch of a group and loses the other's values, so each is a group here"
                        .to_owned(),
                );
                Ok(vec![group(then), group(otherwise)])
            }
            _ => Err("has a group that no parameter anchors".to_owned()),
        }
    }

    fn value(&self, written: &Node) -> Result<Node, String> {
        match &written.kind {
            NodeKind::Qualified(inner) => Ok(node(NodeKind::Qualified(Box::new(self.variable(inner)?)))),
            _ => self.variable(written),
        }
    }

    fn variable(&self, written: &Node) -> Result<Node, String> {
        let NodeKind::Variable(name) = &written.kind else {
            return Err(format!("is not understood at \"{}\"", &self.text[written.span.range()]));
        };
        let field = self.kind.fields.iter().position(|field| field.key == *name);
        field.map(|field| variable(self.kind, field)).ok_or_else(|| format!("names `${name}`, which is no parameter"))
    }
}
