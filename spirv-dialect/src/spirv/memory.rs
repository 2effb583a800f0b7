//! Loads, stores, access chains, atomics and barriers.

use attrium::ir::{Op, OpParser, OpPrinter, Operand, Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::composite::element_at;
use super::constant::constant_integer;
use super::text::{parse_i32, parse_quoted, print_quoted_flags};
use super::{
    AccessChainOp, ControlBarrierOp, CopyMemoryOp, ExtEmitMeshTasksOp, IntelSubgroupBlockWriteOp, LoadOp, MemoryAccess,
    MemoryAccessAttr, MemoryBarrierOp, MemorySemantics, MemorySemanticsAttr, PointerType, StorageClass, StoreOp,
    StructType,
};

type Access = Option<Flags<MemoryAccess>>;

/// The names of the properties that describe an access, and of those for the source of a copy.
const ACCESS: [&str; 2] = ["memory_access", "alignment"];
const SOURCE_ACCESS: [&str; 2] = ["source_memory_access", "source_alignment"];

pub(super) fn pointee_of<'c>(pointer: Value<'_, 'c>) -> Result<Ty<'c>> {
    pointer.ty().cast().map(PointerType::pointee_type)
}

/// Parses `"Function" %pointer`.
fn parse_pointer(p: &mut OpParser<'_>) -> Result<(StorageClass, Operand)> {
    Ok((parse_quoted(p, "storage class")?, p.operand()?))
}

fn add_pointer<'c>(p: &mut OpParser<'c>, (storage, operand): (StorageClass, Operand), pointee: Ty<'c>) -> Result<()> {
    let ty = PointerType::get_checked(p.context(), pointee, storage)?;
    p.add_operand(operand, ty)
}

fn print_pointer<'m, 'c>(p: &mut OpPrinter<'m, 'c>, pointer: Value<'m, 'c>) {
    let storage = pointer.ty().dyn_cast().map_or("", |ty: PointerType<'c>| ty.storage_class().keyword());
    p.text(" ").string(storage).text(" ").operand(pointer);
}

/// Parses `["Volatile|Aligned", 4]`, if it comes next.
fn parse_access(p: &mut OpParser<'_>, [access_name, alignment_name]: [&str; 2]) -> Result<()> {
    if !p.eat("[") {
        return Ok(());
    }
    let access: Flags<MemoryAccess> = p.value()?;
    let attr = MemoryAccessAttr::get(p.context(), access);
    p.set_attr(access_name, attr);
    if access.contains(MemoryAccess::Aligned) {
        p.expect(",")?;
        let alignment = parse_i32(p)?;
        p.set_attr(alignment_name, alignment);
    }
    p.expect("]")
}

fn print_access(p: &mut Printer<'_>, access: Access, alignment: Option<i32>) {
    let Some(access) = access else { return };
    print_quoted_flags(p.text(" ["), access);
    if let Some(alignment) = alignment {
        p.text(", ").value(&alignment);
    }
    p.text("]");
}

pub(super) fn verify_access(access: Access, alignment: Option<i32>) -> Result<()> {
    ensure!(
        access.is_some_and(|access| access.contains(MemoryAccess::Aligned)) == alignment.is_some(),
        "must have an alignment if, and only if, the access is 'Aligned'"
    );
    Ok(())
}

fn verify_pointee<'c>(pointer: Value<'_, 'c>, value: Ty<'c>) -> Result<()> {
    let pointee = pointee_of(pointer)?;
    ensure!(pointee == value, "accesses '{value}' through a pointer to '{pointee}'");
    Ok(())
}

/// `"Function" %pointer ["Volatile"] : f32`
pub(super) fn parse_load_op(p: &mut OpParser<'_>) -> Result<()> {
    let pointer = parse_pointer(p)?;
    parse_access(p, ACCESS)?;
    p.attr_dict()?;
    let ty = p.colon_type()?;
    p.add_result(ty);
    add_pointer(p, pointer, ty)
}

pub(super) fn print_load_op<'m, 'c>(op: LoadOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_pointer(p, op.ptr());
    print_access(p, op.memory_access(), op.alignment());
    p.attr_dict(*op, &ACCESS).text(" : ").ty(op.value().ty());
}

pub(super) fn loaded_type<'c>(op: Op<'_, 'c>) -> Result<Vec<Ty<'c>>> {
    Ok(vec![pointee_of(op.operand(0))?])
}

pub(super) fn verify_load_op(op: LoadOp<'_, '_>) -> Result<()> {
    verify_pointee(op.ptr(), op.value().ty())?;
    verify_access(op.memory_access(), op.alignment())
}

/// `"Function" %pointer, %value ["Volatile"] : f32`
pub(super) fn parse_store_op(p: &mut OpParser<'_>) -> Result<()> {
    let pointer = parse_pointer(p)?;
    p.expect(",")?;
    let value = p.operand()?;
    parse_access(p, ACCESS)?;
    let ty = p.colon_type()?;
    add_pointer(p, pointer, ty)?;
    p.add_operand(value, ty)
}

pub(super) fn print_store_op<'m, 'c>(op: StoreOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_pointer(p, op.ptr());
    print_access(p.text(", ").operand(op.value()), op.memory_access(), op.alignment());
    p.text(" : ").ty(op.value().ty());
}

pub(super) fn verify_store_op(op: StoreOp<'_, '_>) -> Result<()> {
    verify_pointee(op.ptr(), op.value().ty())?;
    verify_access(op.memory_access(), op.alignment())
}

/// `"Function" %target, "Input" %source ["Aligned", 4], ["Volatile"] : f32`
pub(super) fn parse_copy_memory_op(p: &mut OpParser<'_>) -> Result<()> {
    let target = parse_pointer(p)?;
    p.expect(",")?;
    let source = parse_pointer(p)?;
    parse_access(p, ACCESS)?;
    if p.eat(",") {
        parse_access(p, SOURCE_ACCESS)?;
    }
    let ty = p.colon_type()?;
    p.attr_dict()?;
    add_pointer(p, target, ty)?;
    add_pointer(p, source, ty)
}

pub(super) fn print_copy_memory_op<'m, 'c>(op: CopyMemoryOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_pointer(p.text(" "), op.target());
    print_pointer(p.text(", "), op.source());
    print_access(p, op.memory_access(), op.alignment());
    print_access(p.text(", "), op.source_memory_access(), op.source_alignment());
    p.text(" : ").types(pointee_of(op.target()));
}

pub(super) fn verify_copy_memory_op(op: CopyMemoryOp<'_, '_>) -> Result<()> {
    verify_pointee(op.target(), pointee_of(op.source())?)?;
    verify_access(op.memory_access(), op.alignment())?;
    verify_access(op.source_memory_access(), op.source_alignment())
}

fn lane_type(ty: Ty<'_>) -> Ty<'_> {
    ty.dyn_cast().map_or(ty, VectorType::element_type)
}

/// `"StorageBuffer" %pointer, %value : vector<2xi32>`
pub(super) fn parse_intel_subgroup_block_write_op(p: &mut OpParser<'_>) -> Result<()> {
    let pointer = parse_pointer(p)?;
    p.expect(",")?;
    let (value, ty) = (p.operand()?, p.colon_type()?);
    add_pointer(p, pointer, lane_type(ty))?;
    p.add_operand(value, ty)
}

/// MLIR leaves out the storage class, which it needs to read this.
pub(super) fn print_intel_subgroup_block_write_op<'m, 'c>(
    op: IntelSubgroupBlockWriteOp<'m, 'c>,
    p: &mut OpPrinter<'m, 'c>,
) {
    print_pointer(p, op.ptr());
    p.text(", ").operand(op.value()).text(" : ").ty(op.value().ty());
}

/// The value is the result of a read, and the last operand of a write.
pub(super) fn verify_block_access(op: Op<'_, '_>) -> Result<()> {
    op.operands().skip(1).chain(op.results()).try_for_each(|value| verify_pointee(op.operand(0), lane_type(value.ty())))
}

pub(super) fn verify_access_chain_op(op: AccessChainOp<'_, '_>) -> Result<()> {
    verify_chain(op.base_ptr(), op.indices(), op.component_ptr())
}

/// The first index steps over whole values, and so leaves the type as it is.
pub(super) fn verify_ptr_access_chain(op: Op<'_, '_>) -> Result<()> {
    verify_chain(op.operand(0), op.operand_range().slice(2..), op.result(0))
}

fn verify_chain<'m, 'c>(base: Value<'m, 'c>, mut indices: ValueRange<'m, 'c>, result: Value<'m, 'c>) -> Result<()> {
    let (base, result): (PointerType<'c>, PointerType<'c>) = (base.ty().cast()?, result.ty().cast()?);
    let element = indices.try_fold(base.pointee_type(), |ty, index| {
        let index = if ty.isa::<StructType<'c>>() { constant_integer(index) } else { Some(0) };
        let Some(index) = index else { bail!("needs a 'spirv.Constant' to index into '{ty}'") };
        element_at(ty, index)
    })?;
    ensure!(result.pointee_type() == element, "has the result '{result}', but the indices lead to '{element}'");
    ensure!(result.storage_class() == base.storage_class(), "cannot change the storage class");
    Ok(())
}

fn verify_semantics(semantics: Flags<MemorySemantics>) -> Result<()> {
    use MemorySemantics::{Acquire, AcquireRelease, Release, SequentiallyConsistent};
    ensure!(
        (semantics & (Acquire | Release | AcquireRelease | SequentiallyConsistent)).bits().count_ones() <= 1,
        "can have only one of 'Acquire', 'Release', 'AcquireRelease' and 'SequentiallyConsistent'"
    );
    Ok(())
}

pub(super) fn verify_atomic_update(op: Op<'_, '_>) -> Result<()> {
    op.attr_of::<MemorySemanticsAttr<'_>>("semantics").map_or(Ok(()), |semantics| verify_semantics(*semantics))
}

pub(super) fn verify_control_barrier_op(op: ControlBarrierOp<'_, '_>) -> Result<()> {
    verify_semantics(op.memory_semantics())
}

pub(super) fn verify_memory_barrier_op(op: MemoryBarrierOp<'_, '_>) -> Result<()> {
    verify_semantics(op.memory_semantics())
}

pub(super) fn verify_ext_emit_mesh_tasks_op(op: ExtEmitMeshTasksOp<'_, '_>) -> Result<()> {
    let storage = op.payload().and_then(|payload| payload.ty().dyn_cast().map(PointerType::storage_class));
    ensure!(
        storage.is_none_or(|storage| storage == StorageClass::TaskPayloadWorkgroupExt),
        "needs a payload in 'TaskPayloadWorkgroupEXT' storage"
    );
    Ok(())
}
