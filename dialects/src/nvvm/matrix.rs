//! The checks of the operations that load, multiply and store matrices.

use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{LdMatrixOp, LdStMatrixEltType, MmaLayout, MmaOp, MmaTypes, StMatrixOp};
use crate::llvm::LlvmStructType;

/// How many threads share the elements of a matrix.
const WARP_SIZE: i32 = 32;

/// Whether a type is `vector<2xf16>`.
pub(super) fn is_half_pair(ty: Ty<'_>) -> bool {
    ty.dyn_cast::<VectorType>().is_some_and(|vector| {
        vector.shape() == [2] && !vector.is_scalable() && vector.element_type() == ty.context().f16_type()
    })
}

fn are_registers<'c>(mut types: impl ExactSizeIterator<Item = Ty<'c>>, count: i32, register: Ty<'c>) -> bool {
    usize::try_from(count) == Ok(types.len()) && types.all(|ty| ty == register)
}

/// The width of an element, if the hardware multiplies such elements in this shape.
fn element_width(element: MmaTypes, shape: (i32, i32, i32)) -> Option<i32> {
    match (element, shape) {
        (MmaTypes::F64, (8, 8, 4)) => Some(64),
        (MmaTypes::Tf32, (16, 8, 4 | 8)) => Some(32),
        (MmaTypes::F16, (8, 8, 4)) | (MmaTypes::F16 | MmaTypes::Bf16, (16, 8, 8 | 16)) => Some(16),
        (MmaTypes::S8 | MmaTypes::U8, (8, 8, 16) | (16, 8, 16 | 32)) => Some(8),
        (MmaTypes::S4 | MmaTypes::U4, (8, 8, 32) | (16, 8, 32 | 64)) => Some(4),
        (MmaTypes::B1, (8, 8, 128) | (16, 8, 128 | 256)) => Some(1),
        _ => None,
    }
}

pub(super) fn verify_mma_sync_op(op: MmaOp<'_, '_>) -> Result<()> {
    let ctx = op.context();
    let (m, n, k) = (op.shape().m(), op.shape().n(), op.shape().k());
    let Some(element) = op.multiplicand_a_ptx_type() else { bail!("needs the property 'multiplicandAPtxType'") };
    let Some(width) = element_width(element, (m, n, k)) else {
        bail!("cannot multiply '{}' in the shape {m}x{n}x{k}", element.keyword());
    };
    // In this one case a warp computes four products, each on a quarter of its threads.
    let is_quartered = element == MmaTypes::F16 && m == 8;
    let threads = if is_quartered { WARP_SIZE / 4 } else { WARP_SIZE };
    let halves: Ty<'_> = VectorType::get(ctx, &[2], ctx.f16_type()).into();
    let (register, sum) = match element {
        MmaTypes::F64 => (ctx.f64_type(), ctx.f64_type()),
        MmaTypes::F16 => (halves, ctx.f32_type()),
        MmaTypes::Bf16 | MmaTypes::Tf32 => (ctx.i32_type(), ctx.f32_type()),
        _ => (ctx.i32_type(), ctx.i32_type()),
    };
    for (name, registers, elements) in [("A", op.operand_a(), m * k), ("B", op.operand_b(), k * n)] {
        let count = elements * width / threads / width.max(32);
        ensure!(are_registers(registers.types(), count, register), "needs {count} of '{register}' as {name}");
    }

    let count = m * n / threads;
    let addends: Vec<_> = op.operand_c().types().collect();
    let sums = op.res().ty().dyn_cast::<LlvmStructType>().map(LlvmStructType::elements).unwrap_or_default();
    for (name, types) in [("C", addends.as_slice()), ("its result", sums)] {
        let is_halves = element == MmaTypes::F16 && are_registers(types.iter().copied(), count / 2, halves);
        ensure!(is_halves || are_registers(types.iter().copied(), count, sum), "needs {count} of '{sum}' as {name}");
    }
    ensure!(is_quartered || addends == sums, "needs the same types in C and in its result");

    let is_usual = op.layout_a() == MmaLayout::Row && op.layout_b() == MmaLayout::Col;
    ensure!(is_quartered || is_usual, "needs A by rows and B by columns");
    ensure!(width != 1 || op.b1_op().is_some(), "needs the property 'b1Op' to multiply bits");
    let can_overflow = matches!(width, 4 | 8);
    ensure!(!can_overflow || op.int_overflow_behavior().is_some(), "needs the property 'intOverflowBehavior'");
    Ok(())
}

pub(super) fn verify_ldmatrix_op(op: LdMatrixOp<'_, '_>) -> Result<()> {
    let (m, n, matrices) = (op.shape().m(), op.shape().n(), op.num());
    let (element, layout) = (op.elt_type(), op.layout());
    let exists = match (m, n) {
        (8, 8) => element == LdStMatrixEltType::B16,
        (8, 16) => layout == MmaLayout::Row && !matches!(element, LdStMatrixEltType::B16 | LdStMatrixEltType::B8),
        (16, 16) => layout == MmaLayout::Col && element != LdStMatrixEltType::B16,
        _ => false,
    };
    ensure!(exists, "cannot load {m}x{n} of '{}' with the layout '{}'", element.keyword(), layout.keyword());
    let count = matrices.saturating_mul(m / 8);
    ensure!(matches!(count, 1 | 2 | 4), "cannot load {matrices} matrices of {m}x{n}");
    let (ty, register) = (op.res().ty(), op.context().i32_type());
    let fits = match ty.dyn_cast::<LlvmStructType>() {
        Some(fields) => count > 1 && are_registers(fields.elements().iter().copied(), count, register),
        None => count == 1 && ty == register,
    };
    ensure!(fits, "must give {count} of 'i32', in a struct if there are several");
    Ok(())
}

pub(super) fn verify_stmatrix_op(op: StMatrixOp<'_, '_>) -> Result<()> {
    let (m, n, element, layout) = (op.shape().m(), op.shape().n(), op.elt_type(), op.layout());
    let exists = matches!(
        (m, n, element, layout),
        (8, 8, LdStMatrixEltType::B16, _) | (16, 8, LdStMatrixEltType::B8, MmaLayout::Col)
    );
    ensure!(exists, "cannot store {m}x{n} of '{}' with the layout '{}'", element.keyword(), layout.keyword());
    ensure!(matches!(op.sources().len(), 1 | 2 | 4), "must store 1, 2 or 4 matrices");
    Ok(())
}
