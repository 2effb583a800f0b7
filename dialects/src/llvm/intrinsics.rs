//! The checks of intrinsics.

use attrium::ir::Op;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::compatible::{lanes, primitive_bits};
use super::{IntrMaskedGatherOp, IntrMaskedScatterOp, LlvmStructType, SincosOp};

pub(super) fn verify_intr_masked_gather_op(op: IntrMaskedGatherOp<'_, '_>) -> Result<()> {
    verify_pointers(op.ptrs().ty(), op.res().ty())
}

pub(super) fn verify_intr_masked_scatter_op(op: IntrMaskedScatterOp<'_, '_>) -> Result<()> {
    verify_pointers(op.ptrs().ty(), op.value().ty())
}

fn verify_pointers(pointers: Ty<'_>, values: Ty<'_>) -> Result<()> {
    ensure!(lanes(pointers) == lanes(values), "needs a pointer for each element of '{values}'");
    Ok(())
}

pub(super) fn verify_intr_sincos_op(op: SincosOp<'_, '_>) -> Result<()> {
    let ty = op.val().ty();
    let fits = op.res().ty().dyn_cast::<LlvmStructType>().is_some_and(|pair| pair.elements() == [ty, ty]);
    ensure!(fits, "must give a struct with two fields of type '{ty}'");
    Ok(())
}

pub(super) fn vector_num_elements(ty: Ty<'_>) -> Option<i64> {
    lanes(ty).map(|(count, _)| count)
}

/// A vector of pointers counts as having no bits.
fn vector_bits(ty: Ty<'_>) -> i64 {
    primitive_bits(ty).unwrap_or(0)
}

pub(super) fn src_vector_bit_width(op: Op<'_, '_>) -> Option<i64> {
    op.operand_range().types().next_back().map(vector_bits)
}

pub(super) fn res_vector_bit_width(op: Op<'_, '_>) -> Option<i64> {
    op.result_range().types().next().map(vector_bits)
}

pub(super) fn dst_vector_bit_width(op: Op<'_, '_>) -> Option<i64> {
    op.operand_range().types().next().map(vector_bits)
}
