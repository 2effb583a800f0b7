//! Making masks, and applying one to an operation.

use attrium::ir::{Block, Op, OpParser, OpPrinter, OpState, Position, RegionId, Value};
use attrium::{Result, bail, ensure};

use super::contract::iteration_space;
use super::shapes::{Dim, dims, vector_type, verify_type, verify_vector};
use super::transfer::Transfer;
use super::{ConstantMaskOp, CreateMaskOp, MaskOp, ops};
use crate::hooks::shape_of;

pub(super) fn verify_create_mask_op(op: CreateMaskOp<'_, '_>) -> Result<()> {
    verify_size_count(op.operands().len(), op.result())
}

pub(super) fn verify_constant_mask_op(op: ConstantMaskOp<'_, '_>) -> Result<()> {
    let sizes = op.mask_dim_sizes();
    verify_size_count(sizes.len(), op.result())?;
    for (&size, whole) in sizes.iter().zip(dims(vector_type(op.result())?).chain([Dim::fixed(1)])) {
        ensure!((0..=whole.size).contains(&size), "cannot set {size} lanes in a dimension of size {}", whole.size);
        ensure!(!whole.is_scalable || size == 0 || size == whole.size, "must set all of a scalable dimension or none");
    }
    ensure!(!sizes.contains(&0) || sizes.iter().all(|&size| size == 0), "needs all sizes to be 0 if one is");
    Ok(())
}

/// A mask of rank 0 takes one size, like one of rank 1.
fn verify_size_count(given: usize, mask: Value<'_, '_>) -> Result<()> {
    let wanted = shape_of(mask).len().max(1);
    ensure!(given == wanted, "needs {wanted} sizes, but has {given}");
    Ok(())
}

pub(super) fn parse_mask_op(p: &mut OpParser<'_>) -> Result<()> {
    let mask = p.operand()?;
    let passthru = p.eat(",").then(|| p.operand()).transpose()?;
    let region = p.detached_region(&[])?;
    ensure_yield(p, region);
    p.add_region(region);
    p.attr_dict()?;
    let mask_type = p.colon_type()?;
    let results = p.arrow_types()?;
    p.add_results(&results);
    p.add_operand(mask, mask_type)?;
    match (passthru, results.first()) {
        (Some(passthru), Some(&ty)) => p.add_operand(passthru, ty),
        (Some(_), None) => bail!("needs a result, since it has a pass-through value"),
        (None, _) => Ok(()),
    }
}

/// Ends the region with a `yield` of its last operation's results, unless it has one.
fn ensure_yield(p: &mut OpParser<'_>, region: RegionId) {
    let block = p.ensure_block(region);
    let mut builder = p.builder();
    let last = builder.block(block).last();
    if !last.is_some_and(|last| last.is(&ops::Yield)) {
        let state = OpState::new(&ops::Yield).operands(last.into_iter().flat_map(Op::results).map(Value::id));
        builder.set_position(Position::End(block));
        builder.insert(state);
    }
}

/// The masked operation, or else the `yield`.
fn first_inside<'m, 'c>(op: MaskOp<'m, 'c>) -> Option<Op<'m, 'c>> {
    op.mask_region().entry().and_then(Block::first)
}

pub(super) fn print_mask_op<'m, 'c>(op: MaskOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operands(op.operand_range()).text(" { ").list(first_inside(op), OpPrinter::bare_operation);
    p.text(" }").attr_dict(*op, &[]).text(" : ").ty(op.mask().ty()).arrow_types(op.results());
}

/// The custom form has no place for the attributes of an implied `yield`, or for the type of the pass-through value.
pub(super) fn fits_mask_op(op: MaskOp<'_, '_>) -> bool {
    first_inside(op).and_then(Op::next).is_none_or(|implied| implied.discardable_attrs().is_empty())
        && op.passthru().is_none_or(|passthru| op.results().types().next() == Some(passthru.ty()))
}

pub(super) fn verify_mask_op(op: MaskOp<'_, '_>) -> Result<()> {
    let Some(first) = first_inside(op) else { bail!("needs a 'vector.yield' in its region") };
    let last = first.next().unwrap_or(first);
    ensure!(last.is(&ops::Yield) && last.next().is_none(), "can hold only one operation and a 'vector.yield'");
    ensure!(last.operands().len() == op.results().len(), "needs as many results as its region yields");
    if first == last {
        return Ok(());
    }
    ensure!(last.operands().eq(first.results()), "must yield the results of the masked operation");
    ensure!(op.results().types().eq(first.result_range().types()), "needs the result types of the masked operation");
    let Some(passthru) = op.passthru() else { return Ok(()) };
    let Some(read) = first.results().next().filter(|_| first.is(&ops::TransferRead)) else {
        bail!("can have a pass-through value only for a 'vector.transfer_read'");
    };
    verify_type("a pass-through value", passthru, read.ty())
}

pub(super) fn verify_regions_mask_op(op: MaskOp<'_, '_>) -> Result<()> {
    let Some(masked) = first_inside(op).filter(|first| !first.is(&ops::Yield)) else { return Ok(()) };
    let (mask, bit) = (op.mask(), op.context().i1_type());
    if let Some(transfer) = masked.dyn_cast().map(Transfer::read).or_else(|| masked.dyn_cast().map(Transfer::write)) {
        return verify_type("a mask", mask, transfer.mask_type()?);
    }
    if let Some(contraction) = masked.dyn_cast() {
        return verify_vector("a mask", mask, iteration_space(contraction)?.into_iter(), bit);
    }
    let lanes = (masked.dyn_cast().map(ops::ReductionOp::vector))
        .or_else(|| masked.dyn_cast().map(ops::MultiDimReductionOp::source))
        .or_else(|| masked.dyn_cast().map(ops::OuterProductOp::result))
        .or_else(|| masked.dyn_cast().map(ops::GatherOp::indices));
    let Some(lanes) = lanes else { bail!("cannot mask '{}'", masked.name()) };
    verify_vector("a mask", mask, dims(vector_type(lanes)?), bit)
}
