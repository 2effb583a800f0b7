//! Going between tensors and buffers.

use attrium::builtin::UnrankedMemRefType;
use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{MaterializeInDestinationOp, ToBufferOp, ToTensorOp};
use crate::hooks::{shape_of, shapes_agree};

pub(super) fn is_tensor_like_type(ty: Ty<'_>) -> bool {
    ty.isa::<TensorType>()
}

pub(super) fn is_buffer_like_type(ty: Ty<'_>) -> bool {
    ty.isa::<MemRefType>() || ty.isa::<UnrankedMemRefType>()
}

pub(super) fn verify_to_buffer_op(op: ToBufferOp<'_, '_>) -> Result<()> {
    verify_counterparts(op.tensor(), op.buffer())
}

pub(super) fn verify_to_tensor_op(op: ToTensorOp<'_, '_>) -> Result<()> {
    verify_counterparts(op.result(), op.buffer())
}

fn verify_counterparts(tensor: Value<'_, '_>, buffer: Value<'_, '_>) -> Result<()> {
    ensure!(shape_of(tensor) == shape_of(buffer), "needs the same shape in '{}' and '{}'", tensor.ty(), buffer.ty());
    Ok(())
}

pub(super) fn verify_materialize_in_destination_op<'c>(op: MaterializeInDestinationOp<'_, 'c>) -> Result<()> {
    let (source, dest, result) = (op.source().ty(), op.dest().ty(), op.result().map(Value::ty));
    if is_buffer_like_type(dest) {
        ensure!(result.is_none(), "has no result when its destination is a memref");
        ensure!(op.writable(), "must be marked 'writable' when its destination is a memref");
    } else {
        ensure!(is_tensor_like_type(dest), "needs a tensor or a memref as its destination, not '{dest}'");
        ensure!(result == Some(dest), "needs a result of its destination's type, '{dest}'");
        ensure!(
            !op.restrict() && !op.writable(),
            "can be 'restrict' or 'writable' only when its destination is a memref"
        );
    }
    let fits = match [source, dest].map(|ty| ty.dyn_cast().and_then(ShapedType::shape)) {
        [Some(source), Some(dest)] => shapes_agree(source, dest),
        [source, dest] => source == dest,
    };
    ensure!(fits, "cannot put '{source}' into '{dest}'");
    Ok(())
}
