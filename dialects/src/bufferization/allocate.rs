//! Allocating tensors and freeing buffers.

use attrium::ir::{OpParser, OpPrinter};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{AllocTensorOp, DeallocOp};
use crate::hooks::{shape_of, verify_dynamic_sizes};

pub(super) fn parse_alloc_tensor_op(p: &mut OpParser<'_>) -> Result<()> {
    let sizes = p.delimited("(", ")", OpParser::operand)?;
    let (mut copy, mut size_hint) = (None, None);
    if p.eat("copy") {
        p.expect("(")?;
        copy = Some(p.operand()?);
        p.expect(")")?;
    }
    if p.eat("size_hint") {
        p.expect("=")?;
        size_hint = Some(p.operand()?);
    }
    p.attr_dict()?;
    let (index, ty) = (p.context().index_type(), p.colon_type()?);
    let fields = [(&sizes[..], index), (copy.as_slice(), ty), (size_hint.as_slice(), index)];
    p.set_operand_segments(fields.map(|(operands, _)| operands.len()));
    p.add_result(ty);
    fields.into_iter().try_for_each(|(operands, ty)| p.add_operands_of(operands, ty))
}

pub(super) fn print_alloc_tensor_op<'m, 'c>(op: AllocTensorOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text("(").operands(op.dynamic_sizes()).text(")");
    if let Some(copy) = op.copy() {
        p.text(" copy(").operand(copy).text(")");
    }
    if let Some(size_hint) = op.size_hint() {
        p.text(" size_hint=").operand(size_hint);
    }
    p.attr_dict(*op, &[]).text(" : ").ty(op.result().ty());
}

pub(super) fn verify_alloc_tensor_op(op: AllocTensorOp<'_, '_>) -> Result<()> {
    let Some(copy) = op.copy() else { return verify_dynamic_sizes(op.dynamic_sizes(), shape_of(op.result())) };
    let (from, to) = (copy.ty(), op.result().ty());
    ensure!(op.dynamic_sizes().is_empty(), "takes its sizes from the tensor that it copies, so cannot be given any");
    ensure!(from == to, "cannot copy '{from}' into '{to}'");
    Ok(())
}

pub(super) fn infer_dealloc_op<'c>(op: DeallocOp<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    Ok(vec![IntegerType::get(op.context(), 1).erase(); op.retained().len()])
}

pub(super) fn verify_dealloc_op(op: DeallocOp<'_, '_>) -> Result<()> {
    let (memrefs, conditions) = (op.memrefs().len(), op.conditions().len());
    ensure!(memrefs == conditions, "needs {memrefs} conditions, one for each memref, but has {conditions}");
    Ok(())
}
