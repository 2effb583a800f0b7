//! Matrices, and cooperative ones.

use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::memory::{pointee_of, verify_access};
use super::types::{is_scalar, lane_count};
use super::{
    CooperativeMatrixType, CooperativeMatrixUseKhr, KhrCooperativeMatrixLoadOp, KhrCooperativeMatrixMulAddOp,
    KhrCooperativeMatrixStoreOp, MatrixTimesMatrixOp, MatrixTimesScalarOp, MatrixTimesVectorOp, MatrixType,
    MemoryAccess, TransposeOp, VectorTimesMatrixOp,
};

/// The rows, the columns and the type of the numbers.
type Layout<'c> = (u64, u64, Ty<'c>);

/// The layout of a matrix. A vector counts as one column.
fn layout_of<'c>(value: Value<'_, 'c>) -> Layout<'c> {
    let ty = value.ty();
    if let Some(matrix) = ty.dyn_cast::<MatrixType<'c>>() {
        return (matrix.rows().into(), matrix.columns().into(), matrix.element_type());
    }
    match ty.dyn_cast().and_then(ShapedType::shape) {
        Some(&[rows, columns]) => (rows as u64, columns as u64, ty.element_or_self()),
        _ => (lane_count(ty), 1, ty.element_or_self()),
    }
}

fn transposed((rows, columns, element): Layout<'_>) -> Layout<'_> {
    (columns, rows, element)
}

fn verify_sizes(left: Layout<'_>, right: Layout<'_>, product: Layout<'_>) -> Result<()> {
    ensure!(left.1 == right.0, "cannot multiply {} columns by {} rows", left.1, right.0);
    ensure!((product.0, product.1) == (left.0, right.1), "needs a result of {} rows and {} columns", left.0, right.1);
    Ok(())
}

fn verify_product<'c>(left: Layout<'c>, right: Layout<'c>, product: Layout<'c>) -> Result<()> {
    ensure!(left.2 == product.2 && right.2 == product.2, "needs one type for the numbers of its operands and result");
    verify_sizes(left, right, product)
}

pub(super) fn verify_matrix_times_matrix_op(op: MatrixTimesMatrixOp<'_, '_>) -> Result<()> {
    verify_product(layout_of(op.leftmatrix()), layout_of(op.rightmatrix()), layout_of(op.result()))
}

pub(super) fn verify_matrix_times_vector_op(op: MatrixTimesVectorOp<'_, '_>) -> Result<()> {
    verify_product(layout_of(op.matrix()), layout_of(op.vector()), layout_of(op.result()))
}

pub(super) fn verify_vector_times_matrix_op(op: VectorTimesMatrixOp<'_, '_>) -> Result<()> {
    verify_product(transposed(layout_of(op.vector())), layout_of(op.matrix()), transposed(layout_of(op.result())))
}

pub(super) fn verify_matrix_times_scalar_op(op: MatrixTimesScalarOp<'_, '_>) -> Result<()> {
    let scalar = op.scalar().ty();
    ensure!(layout_of(op.matrix()).2 == scalar, "cannot scale '{}' by '{scalar}'", op.matrix().ty());
    Ok(())
}

pub(super) fn verify_transpose_op(op: TransposeOp<'_, '_>) -> Result<()> {
    let (matrix, result) = (op.matrix(), op.result());
    ensure!(
        transposed(layout_of(matrix)) == layout_of(result),
        "'{}' is not the transpose of '{}'",
        result.ty(),
        matrix.ty()
    );
    Ok(())
}

pub(super) fn verify_khr_cooperative_matrix_load_op(op: KhrCooperativeMatrixLoadOp<'_, '_>) -> Result<()> {
    verify_access(op.memory_operand(), op.alignment())?;
    verify_transfer(op.pointer(), op.memory_operand(), MemoryAccess::MakePointerAvailable)
}

pub(super) fn verify_khr_cooperative_matrix_store_op(op: KhrCooperativeMatrixStoreOp<'_, '_>) -> Result<()> {
    verify_access(op.memory_operand(), op.alignment())?;
    verify_transfer(op.pointer(), op.memory_operand(), MemoryAccess::MakePointerVisible)
}

fn verify_transfer(pointer: Value<'_, '_>, access: Option<Flags<MemoryAccess>>, forbidden: MemoryAccess) -> Result<()> {
    let pointee = pointee_of(pointer)?;
    ensure!(
        is_scalar(pointee) || pointee.isa::<VectorType<'_>>(),
        "needs a pointer to a scalar or a vector, not to '{pointee}'"
    );
    ensure!(
        !access.is_some_and(|access| access.contains(forbidden)),
        "cannot have the access '{}'",
        forbidden.keyword()
    );
    Ok(())
}

pub(super) fn verify_khr_cooperative_matrix_mul_add_op<'c>(op: KhrCooperativeMatrixMulAddOp<'_, 'c>) -> Result<()> {
    use CooperativeMatrixUseKhr::{MatrixA, MatrixAcc, MatrixB};
    let scope = op.c().ty().cast::<CooperativeMatrixType<'c>>()?.scope();
    for (operand, usage) in op.operands().zip([MatrixA, MatrixB, MatrixAcc]) {
        let ty: CooperativeMatrixType<'c> = operand.ty().cast()?;
        ensure!(ty.usage() == usage, "needs a '{}' in place of '{ty}'", usage.keyword());
        ensure!(ty.scope() == scope, "needs matrices of one scope");
        ensure!(
            op.matrix_operands().is_none() || ty.element_type().isa::<IntegerType<'c>>(),
            "takes matrix operands only for matrices of integers"
        );
    }
    verify_sizes(layout_of(op.a()), layout_of(op.b()), layout_of(op.c()))
}
