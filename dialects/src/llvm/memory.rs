//! The operations that allocate, address and access memory.

use attrium::ir::{Op, OpParser, OpPrinter, Operand, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::AtomicOrdering::{self, AcqRel, Acquire, Monotonic, NotAtomic, Release, SeqCst, Unordered};
use super::compatible::{is_compatible_floating_point_type, is_scalable_vector_type, primitive_bits, sequence_element};
use super::keywords::{parse_flag, print_flag};
use super::{
    AllocaOp, AtomicBinOp, AtomicCmpXchgOp, AtomicRmwOp, FenceOp, GepNoWrapFlags, GepOp, LlvmPointerType,
    LlvmStructType, LlvmTargetExtType, LoadOp, StoreOp,
};

/// Among the constant indices of `llvm.getelementptr`, stands for its next dynamic index.
pub const DYNAMIC_INDEX: i32 = i32::MIN;

/// `inalloca %count x i32 {alignment = 4} : (i64) -> !llvm.ptr`
pub(super) fn parse_alloca_op<'c>(p: &mut OpParser<'c>) -> Result<()> {
    parse_flag(p, "inalloca", "inalloca");
    let count = p.operand()?;
    p.expect("x")?;
    let element = TypeAttr::get(p.context(), p.ty()?);
    p.set_attr("elem_type", element);
    p.attr_dict()?;
    if p.given_attr("alignment").and_then(Handle::dyn_cast).and_then(IntegerAttr::to_i64) == Some(0) {
        p.take_listed_attr("alignment");
    }
    p.expect(":")?;
    let signature = p.value::<FunctionType<'c>>()?;
    p.add_results(signature.results());
    p.add_operands(&[count], signature.inputs())
}

pub(super) fn print_alloca_op<'m, 'c>(op: AllocaOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_flag(p, "inalloca", op.inalloca());
    p.text(" ").operand(op.array_size()).text(" x ").ty(op.elem_type());
    let alignment = if op.alignment() == Some(0) { "alignment" } else { "" };
    p.attr_dict(*op, &["inalloca", "elem_type", alignment]).text(" : ").functional_type(*op);
}

pub(super) fn verify_alloca_op(op: AllocaOp<'_, '_>) -> Result<()> {
    let ty = op.elem_type();
    ensure!(ty.dyn_cast().is_none_or(LlvmTargetExtType::supports_mem_ops), "cannot allocate '{ty}'");
    Ok(())
}

/// `%i, 0, 1`
pub(super) fn parse_gep_indices(p: &mut OpParser<'_>) -> Result<(Vec<Operand>, Vec<i32>)> {
    let (mut dynamic, mut constant) = (Vec::new(), Vec::new());
    p.separated(|p| {
        if p.peek("%") {
            dynamic.push(p.operand()?);
            constant.push(DYNAMIC_INDEX);
        } else {
            constant.push(p.value()?);
        }
        Ok(())
    })?;
    Ok((dynamic, constant))
}

pub(super) fn print_gep_indices<'m, 'c>(
    _: Op<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
    mut dynamic: ValueRange<'m, 'c>,
    constant: &[i32],
) {
    p.list(constant, |p, index| match (*index == DYNAMIC_INDEX).then(|| dynamic.next()).flatten() {
        Some(value) => p.operand(value),
        None => p.value(index),
    });
}

/// The custom form needs an index.
pub(super) fn fits_getelementptr_op(op: GepOp<'_, '_>) -> bool {
    !op.raw_constant_indices().is_empty()
}

pub(super) fn verify_getelementptr_op(op: GepOp<'_, '_>) -> Result<()> {
    let indices = op.raw_constant_indices();
    let (wanted, given) = (indices.iter().filter(|&&index| index == DYNAMIC_INDEX).count(), op.dynamic_indices().len());
    ensure!(wanted == given, "has {given} dynamic indices, but its constant indices leave room for {wanted}");
    let flags = op.no_wrap_flags();
    let is_half = flags.bits() == Flags::from(GepNoWrapFlags::InboundsFlag).bits();
    ensure!(!is_half, "cannot have 'inbounds_flag' alone; write 'inbounds'");

    // The first index steps over whole elements.
    let mut ty = op.elem_type();
    for (position, &index) in indices.iter().enumerate().skip(1) {
        ty = if let Some(fields) = ty.dyn_cast::<LlvmStructType>() {
            ensure!(index != DYNAMIC_INDEX, "needs a constant as index {position}, which is into a struct");
            let field = usize::try_from(index).ok().and_then(|index| fields.elements().get(index));
            let Some(&field) = field else { bail!("has index {position} out of bounds for '{ty}'") };
            field
        } else {
            let Some(element) = sequence_element(ty) else {
                bail!("has index {position} into '{ty}', which has no parts")
            };
            element
        };
    }
    Ok(())
}

/// An integer, a float or a pointer of a size that is a power of two, and at least a byte.
fn is_atomic_type(ty: Ty<'_>) -> bool {
    let is_number = ty.isa::<IntegerType>() || is_compatible_floating_point_type(ty);
    ty.isa::<LlvmPointerType>()
        || (is_number && primitive_bits(ty).is_some_and(|bits| bits >= 8 && bits.count_ones() == 1))
}

fn verify_atomic_type(ty: Ty<'_>) -> Result<()> {
    ensure!(is_atomic_type(ty), "cannot access '{ty}' atomically");
    Ok(())
}

fn verify_ordering(ordering: AtomicOrdering, refused: &[AtomicOrdering]) -> Result<()> {
    ensure!(!refused.contains(&ordering), "cannot have the ordering '{}'", ordering.keyword());
    Ok(())
}

fn verify_access(ty: Ty<'_>, ordering: AtomicOrdering, has_alignment: bool, has_scope: bool) -> Result<()> {
    if ordering == NotAtomic {
        ensure!(!has_scope, "can have a syncscope only if it is atomic");
        return Ok(());
    }
    ensure!(has_alignment, "needs an alignment to be atomic");
    verify_atomic_type(ty)
}

pub(super) fn verify_load_op(op: LoadOp<'_, '_>) -> Result<()> {
    verify_ordering(op.ordering(), &[Release, AcqRel])?;
    verify_access(op.res().ty(), op.ordering(), op.alignment().is_some(), op.syncscope().is_some())
}

pub(super) fn verify_store_op(op: StoreOp<'_, '_>) -> Result<()> {
    verify_ordering(op.ordering(), &[Acquire, AcqRel])?;
    verify_access(op.value().ty(), op.ordering(), op.alignment().is_some(), op.syncscope().is_some())
}

pub(super) fn verify_atomicrmw_op(op: AtomicRmwOp<'_, '_>) -> Result<()> {
    use AtomicBinOp::{Fadd, Fmax, Fmaximum, Fmin, Fminimum, Fsub, Xchg};

    let ty = op.val().ty();
    let fits = match op.bin_op() {
        Xchg => is_atomic_type(ty),
        Fadd | Fsub | Fmin | Fmax | Fminimum | Fmaximum => {
            !is_scalable_vector_type(ty) && is_compatible_floating_point_type(ty.element_or_self())
        }
        _ => ty.dyn_cast::<IntegerType>().is_some_and(|integer| matches!(integer.width(), 8 | 16 | 32 | 64)),
    };
    ensure!(fits, "cannot apply '{}' to '{ty}'", op.bin_op().keyword());
    verify_ordering(op.ordering(), &[NotAtomic, Unordered])
}

pub(super) fn val_and_bool_struct_type(ty: Ty<'_>) -> Option<Ty<'_>> {
    LlvmStructType::literal(ty.context(), &[ty, ty.context().i1_type()], false).ok().map(Into::into)
}

pub(super) fn verify_cmpxchg_op(op: AtomicCmpXchgOp<'_, '_>) -> Result<()> {
    verify_atomic_type(op.val().ty())?;
    verify_ordering(op.success_ordering(), &[NotAtomic, Unordered])?;
    let failure = op.failure_ordering();
    ensure!(
        matches!(failure, Monotonic | Acquire | SeqCst),
        "cannot have the ordering '{}' on failure",
        failure.keyword()
    );
    Ok(())
}

pub(super) fn verify_fence_op(op: FenceOp<'_, '_>) -> Result<()> {
    verify_ordering(op.ordering(), &[NotAtomic, Unordered, Monotonic])
}
