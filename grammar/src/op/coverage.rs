//! Whether a format gives every part of its operation.

use super::lower::Bound;
use super::{Problem, Role, Signature};
use crate::{Fault, Span};

pub(super) fn faults(bound: &Bound, signature: &Signature<'_>, format: &str) -> Vec<Fault<Problem>> {
    let mut problems = Vec::new();
    if !bound.attr_dict {
        problems.push(Problem::NoAttrDict);
    }
    let unbound = |role| signature.parts(role).filter(|(part, _)| !bound.fields.contains(part));
    for (_, field) in [Role::Operand, Role::Region, Role::Successor].into_iter().flat_map(unbound) {
        problems.push(Problem::Missing(field.role, field.name.to_owned()));
    }
    for (_, field) in unbound(Role::Property).filter(|(_, field)| field.is_native && !bound.prop_dict) {
        problems.push(Problem::MissingNative(field.name.to_owned()));
    }

    // Each mistake is reported once: an operand that is left out, or a type that others would follow from.
    let mut known = bound.types.clone();
    known.extend(unbound(Role::Operand).map(|(part, _)| part));
    let results = signature.parts(Role::Result).filter(|_| !signature.infers_results);
    for (part, field) in signature.parts(Role::Operand).chain(results) {
        signature.infer(&mut known);
        if !known.contains(&part) {
            known.push(part);
            problems.push(Problem::UnknownType(field.name.to_owned()));
        }
    }
    problems.into_iter().map(|problem| Fault { span: Span { start: 0, end: format.len() }, problem }).collect()
}
