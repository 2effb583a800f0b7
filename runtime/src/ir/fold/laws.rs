//! The folds that follow from a trait.

use super::Folded;
use crate::ir::{Op, OpDefinition, Trait};

#[inline]
pub(super) fn has_law(definition: &OpDefinition) -> bool {
    definition.has(Trait::Idempotent) || definition.has(Trait::Involution)
}

/// What an operation comes to by its [law](has_law). MLIR asks neither for the same properties nor for purity.
#[inline]
pub(super) fn by_law<'c>(op: Op<'_, 'c>, definition: &OpDefinition) -> Option<Folded<'c>> {
    if !has_law(definition) {
        return None;
    }
    let is_function = |op: Op<'_, 'c>| op.results().len() == 1 && op.regions().len() == 0 && op.is_effect_free();
    let operand = op.operands().next().filter(|_| is_function(op))?;
    let is_same_function = |inner: &Op<'_, 'c>| {
        inner.is(definition)
            && inner.operands().len() == 1
            && is_function(*inner)
            && inner.properties().eq(op.properties())
    };
    match (op.operands().len(), definition.has(Trait::Idempotent)) {
        (1, true) => operand.defining_op().filter(is_same_function).map(|_| operand),
        (1, false) => operand.defining_op().filter(is_same_function).map(|inner| inner.operand(0)),
        (2, true) => Some(operand).filter(|&operand| operand == op.operand(1)),
        _ => None,
    }
    .map(Folded::from)
}
