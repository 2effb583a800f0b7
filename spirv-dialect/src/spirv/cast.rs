//! Conversions of numbers and of pointers.

use attrium::ir::Op;
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::module::enclosing_module;
use super::types::total_bits;
use super::{
    AddressingModel, BitcastOp, ConvertPtrToUOp, ConvertUToPtrOp, CooperativeMatrixType, PointerType,
    PtrCastToGenericOp, StorageClass,
};

fn ends<'c>(op: Op<'_, 'c>) -> [Ty<'c>; 2] {
    [op.operand(0).ty(), op.result(0).ty()]
}

pub(super) fn verify_conversion(op: Op<'_, '_>) -> Result<()> {
    let [from, to] = ends(op);
    ensure!(
        from.isa::<CooperativeMatrixType<'_>>() == to.isa::<CooperativeMatrixType<'_>>(),
        "cannot convert between '{from}' and '{to}'"
    );
    Ok(())
}

pub(super) fn verify_resize(op: Op<'_, '_>) -> Result<()> {
    verify_conversion(op)?;
    let [from, to] = ends(op);
    ensure!(
        from.element_or_self().bit_width() != to.element_or_self().bit_width(),
        "must change the width, but '{from}' and '{to}' have the same"
    );
    Ok(())
}

pub(super) fn verify_bitcast_op(op: BitcastOp<'_, '_>) -> Result<()> {
    let [from, to] = ends(*op);
    ensure!(from != to, "must change the type");
    ensure!(
        from.isa::<PointerType<'_>>() == to.isa::<PointerType<'_>>(),
        "can cast a pointer only from and to a pointer"
    );
    ensure!(total_bits(from) == total_bits(to), "'{from}' and '{to}' differ in size");
    Ok(())
}

pub(super) fn verify_convert_ptr_to_u_op(op: ConvertPtrToUOp<'_, '_>) -> Result<()> {
    verify_address(*op, op.pointer().ty().cast()?, op.result().ty().cast()?)
}

pub(super) fn verify_convert_u_to_ptr_op(op: ConvertUToPtrOp<'_, '_>) -> Result<()> {
    verify_address(*op, op.result().ty().cast()?, op.operand().ty().cast()?)
}

fn verify_address<'c>(op: Op<'_, 'c>, pointer: PointerType<'c>, address: IntegerType<'c>) -> Result<()> {
    ensure!(address.is_signless(), "needs a signless integer for an address, not '{address}'");
    let is_physical = match enclosing_module(op).map(|module| module.addressing_model()) {
        Some(AddressingModel::Logical) => false,
        Some(AddressingModel::PhysicalStorageBuffer64) => {
            pointer.storage_class() == StorageClass::PhysicalStorageBuffer
        }
        _ => true,
    };
    ensure!(is_physical, "needs a physical pointer, which '{pointer}' is not in this module's addressing model");
    Ok(())
}

pub(super) fn verify_ptr_cast_to_generic_op(op: PtrCastToGenericOp<'_, '_>) -> Result<()> {
    let [specific, generic] = ends(*op);
    verify_generic_pair(specific.cast()?, generic.cast()?)
}

pub(super) fn verify_cast_from_generic(op: Op<'_, '_>) -> Result<()> {
    let [generic, specific] = ends(op);
    verify_generic_pair(specific.cast()?, generic.cast()?)
}

fn verify_generic_pair<'c>(specific: PointerType<'c>, generic: PointerType<'c>) -> Result<()> {
    use StorageClass::{CrossWorkgroup, Function, Generic, Workgroup};
    ensure!(
        matches!(specific.storage_class(), Workgroup | CrossWorkgroup | Function),
        "'{specific}' must point into Workgroup, CrossWorkgroup or Function storage"
    );
    ensure!(generic.storage_class() == Generic, "'{generic}' must point into Generic storage");
    ensure!(specific.pointee_type() == generic.pointee_type(), "cannot change the type that is pointed to");
    Ok(())
}
