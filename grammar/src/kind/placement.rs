//! Which nodes the format of an attribute or type may hold, and where.

use super::Problem;
use crate::Fault;
use crate::syntax::{Node, NodeKind};

type Result = std::result::Result<(), Fault<Problem>>;

/// Refuses the first node that is out of place.
pub(super) fn check(nodes: &[Node]) -> Result {
    nodes.iter().try_for_each(|node| match &node.kind {
        NodeKind::Literal(_) | NodeKind::Whitespace(_) | NodeKind::Params => Ok(()),
        NodeKind::Group { then, otherwise } => check(then).and_then(|()| check(otherwise)),
        NodeKind::Struct(members) if is_params(members) => Ok(()),
        NodeKind::Struct(members) => members.iter().try_for_each(value),
        _ => value(node),
    })
}

pub(super) fn is_params(members: &[Node]) -> bool {
    matches!(members, [Node { kind: NodeKind::Params, .. }])
}

fn value(node: &Node) -> Result {
    match &node.kind {
        NodeKind::Variable(_) => Ok(()),
        NodeKind::Qualified(inner) => variable(inner, "qualified"),
        NodeKind::Custom { arguments, .. } => arguments.iter().try_for_each(argument),
        NodeKind::Ref(_) => refuse(node, Problem::MisplacedRef),
        NodeKind::Constant(_) => refuse(node, Problem::MisplacedConstant),
        NodeKind::Params | NodeKind::Struct(_) => refuse(node, Problem::InvalidMember),
        other => refuse(node, other.directive().map_or(Problem::InvalidMember, Problem::OpDirective)),
    }
}

fn argument(node: &Node) -> Result {
    match &node.kind {
        NodeKind::Variable(_) | NodeKind::Constant(_) => Ok(()),
        NodeKind::Ref(inner) => variable(inner, "ref"),
        NodeKind::Params => refuse(node, Problem::ParamsAsArgument),
        _ => refuse(node, Problem::InvalidArgument),
    }
}

fn variable(node: &Node, directive: &'static str) -> Result {
    if matches!(node.kind, NodeKind::Variable(_)) { Ok(()) } else { refuse(node, Problem::NotAVariable(directive)) }
}

fn refuse(node: &Node, problem: Problem) -> Result {
    Err(Fault { span: node.span, problem })
}
