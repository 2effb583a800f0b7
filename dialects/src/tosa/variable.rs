//! Variables, which keep a tensor from one run of a graph to the next.

use attrium::builtin::DenseIntElementsAttr;
use attrium::ir::{Op, OpParser, OpPrinter, Symbols, Value};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::shape::indices;
use super::tensors::{element, tensor_of, verify_shape};
use super::{VariableOp, VariableReadOp, VariableWriteOp, ops};
use crate::hooks::DYNAMIC;

/// How a variable's shape holds a dynamic size.
const UNKNOWN: i64 = -1;

fn shape_from(stored: DenseIntElementsAttr<'_>) -> Option<Vec<i64>> {
    Some(indices(stored)?.into_iter().map(|size| if size == UNKNOWN { DYNAMIC } else { size }).collect())
}

fn tensor_type<'c>(shape: DenseIntElementsAttr<'c>, element: Ty<'c>) -> Option<Ty<'c>> {
    tensor_of(Some(&shape_from(shape)?), element).ok()
}

pub(super) fn parse_variable_op_type_or_initial_value<'c>(
    p: &mut OpParser<'c>,
) -> Result<(DenseIntElementsAttr<'c>, Ty<'c>, Option<Attr<'c>>)> {
    let (start, ctx) = (p.position(), p.context());
    let value = p.eat("=").then(|| p.attr()).transpose()?;
    let ty = match value {
        Some(value) => value.ty(),
        None => Some(p.colon_type()?),
    };
    let Some((ty, shape)) = ty.and_then(|ty| Some((ty, ty.dyn_cast::<ShapedType<'c>>()?.shape()?))) else {
        return Err(p.error("expected a ranked tensor type, or a value of one").at(p.span_from(start)));
    };
    let shape: Vec<_> = shape.iter().map(|&size| size.max(UNKNOWN)).collect();
    Ok((ctx.tensor_attr(ctx.index_type(), &shape)?.cast()?, ty.element_or_self(), value))
}

pub(super) fn print_variable_op_type_or_initial_value<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    shape: DenseIntElementsAttr<'c>,
    element: Ty<'c>,
    value: Option<Attr<'c>>,
) {
    match value {
        Some(value) => p.text("= ").attr(value),
        None => p.text(": ").types(tensor_type(shape, element)),
    };
}

/// The custom form has one type, for both the variable and its initial value.
pub(super) fn has_tensor_text(op: VariableOp<'_, '_>) -> bool {
    let is_list = op.var_shape().ty().dyn_cast().is_some_and(|ty| RankedTensorType::shape(ty).len() == 1);
    let ty = tensor_type(op.var_shape(), op.ty());
    is_list && ty.is_some() && op.initial_value().is_none_or(|value| value.ty() == ty)
}

pub(super) fn verify_symbols_variable_read_op<'m, 'c>(
    op: VariableReadOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    verify_access(*op, op.name(), op.output1(), symbols)
}

pub(super) fn verify_symbols_variable_write_op<'m, 'c>(
    op: VariableWriteOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    verify_access(*op, op.name(), op.input1(), symbols)
}

fn verify_access<'m, 'c>(
    op: Op<'m, 'c>,
    name: &BStr,
    value: Value<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let name = op.context().symbol_attr(name);
    let found = symbols.resolve(op, *name).filter(|found| found.name() == ops::Variable.name());
    let Some(found) = found else { bail!("refers to {name}, which is not a 'tosa.variable'") };
    let Some(variable) = found.dyn_cast::<VariableOp<'m, 'c>>() else { return Ok(()) };
    ensure!(element(value) == variable.ty(), "needs elements of type '{}', as {name} has", variable.ty());
    shape_from(variable.var_shape()).map_or(Ok(()), |shape| verify_shape("a tensor", value, &shape))
}
