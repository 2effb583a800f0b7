//! Transfers by direct memory access.

use attrium::ir::{OpParser, OpPrinter, ValueRange};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::access::{Access, print_access};
use super::{DmaStartOp, DmaWaitOp};
use crate::hooks::{shape_of, verify_index_count};

/// The operands of `dma_start`, which only the ranks of its memrefs tell apart. Each memref comes with its indices.
struct Transfer<'m, 'c> {
    source: ValueRange<'m, 'c>,
    target: ValueRange<'m, 'c>,
    count: ValueRange<'m, 'c>,
    tag: ValueRange<'m, 'c>,
    /// Nothing, or the stride and the number of elements in each.
    stride: ValueRange<'m, 'c>,
}

impl<'m, 'c> Transfer<'m, 'c> {
    fn of(op: DmaStartOp<'m, 'c>) -> Result<Self> {
        let (source, rest) = split_access(op.operand_range(), "source")?;
        let (target, rest) = split_access(rest, "target")?;
        let (count, rest) = rest.split_at(1);
        let (tag, stride) = split_access(rest, "tag")?;
        ensure!(matches!(stride.len(), 0 | 2), "needs a stride and the number of elements in each, or neither");
        verify_indices(count)?;
        verify_indices(stride)?;
        Ok(Self { source, target, count, tag, stride })
    }
}

fn split_access<'m, 'c>(values: ValueRange<'m, 'c>, what: &str) -> Result<(ValueRange<'m, 'c>, ValueRange<'m, 'c>)> {
    let Some(ty) = values.first().and_then(|memref| memref.ty().dyn_cast::<MemRefType<'c>>()) else {
        bail!("needs a ranked memref as its {what}");
    };
    let rank = ty.shape().len();
    let (access, rest) = values.split_at(1 + rank);
    verify_index_count(access.slice(1..), rank)?;
    verify_indices(access.slice(1..))?;
    Ok((access, rest))
}

fn verify_indices(values: ValueRange<'_, '_>) -> Result<()> {
    match values.types().find(|ty| !ty.isa::<IndexType>()) {
        Some(ty) => bail!("has an operand of type '{ty}' where it needs an index"),
        None => Ok(()),
    }
}

pub(super) fn parse_dma_start_op<'c>(p: &mut OpParser<'c>) -> Result<()> {
    let source = Access::parse(p)?;
    let target = p.expect(",").and_then(|()| Access::parse(p))?;
    let count = p.expect(",").and_then(|()| p.operand())?;
    let tag = p.expect(",").and_then(|()| Access::parse(p))?;
    let mut stride = Vec::new();
    while p.eat(",") {
        stride.push(p.operand()?);
    }
    p.attr_dict()?;
    // Without this check, an index too many would be taken for another operand.
    let add = |p: &mut OpParser<'c>, before, access: Access| {
        p.expect(before)?;
        let (start, ty, rank) = (p.position(), p.ty()?, access.index_count());
        if ty.dyn_cast::<MemRefType<'c>>().is_none_or(|ty| ty.shape().len() != rank) {
            return Err(p.error(format_args!("expected a memref type of rank {rank}")).at(p.span_from(start)));
        }
        access.add(p, ty)
    };
    let index = p.context().index_type();
    add(p, ":", source)?;
    add(p, ",", target)?;
    p.add_operand(count, index)?;
    add(p, ",", tag)?;
    p.add_operands_of(&stride, index)
}

pub(super) fn fits_dma_start_op(op: DmaStartOp<'_, '_>) -> bool {
    super::access::has_no_attrs(*op) && Transfer::of(op).is_ok()
}

pub(super) fn print_dma_start_op<'m, 'c>(op: DmaStartOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let Ok(Transfer { source, target, count, tag, stride }) = Transfer::of(op) else { return };
    print_access(p.text(" "), source);
    print_access(p.text(", "), target).text(", ").operands(count);
    print_access(p.text(", "), tag);
    if !stride.is_empty() {
        p.text(", ").operands(stride);
    }
    p.text(" : ").types_of([source, target, tag].into_iter().filter_map(ValueRange::first));
}

pub(super) fn verify_dma_start_op(op: DmaStartOp<'_, '_>) -> Result<()> {
    Transfer::of(op).map(drop)
}

pub(super) fn verify_dma_wait_op(op: DmaWaitOp<'_, '_>) -> Result<()> {
    verify_index_count(op.tag_indices(), shape_of(op.tag_mem_ref()).len())
}
