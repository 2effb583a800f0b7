//! Loads, stores, prefetches and atomic updates.

use attrium::ir::{Effect, Op, OpParser, OpPrinter, Operand, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::{AtomicRmwKind, AtomicRmwOp, AtomicYieldOp, GenericAtomicRmwOp, LoadOp, PrefetchOp, StoreOp};
use crate::hooks::{shape_of, verify_index_count};

/// A memref and its indices, as they are written before the memref's type is known.
pub(super) struct Access {
    memref: Operand,
    indices: Vec<Operand>,
}

impl Access {
    /// Parses `%memref[%i, %j]`.
    pub(super) fn parse(p: &mut OpParser<'_>) -> Result<Self> {
        Ok(Self { memref: p.operand()?, indices: p.delimited("[", "]", OpParser::operand)? })
    }

    pub(super) fn index_count(&self) -> usize {
        self.indices.len()
    }

    /// Gives the operation the memref and then the indices.
    pub(super) fn add<'c>(&self, p: &mut OpParser<'c>, ty: Ty<'c>) -> Result<()> {
        p.add_operand(self.memref, ty)?;
        p.add_operands_of(&self.indices, p.context().index_type())
    }
}

/// Prints `%memref[%i, %j]`, given those values in that order.
pub(super) fn print_access<'p, 'm, 'c>(
    p: &'p mut OpPrinter<'m, 'c>,
    values: ValueRange<'m, 'c>,
) -> &'p mut OpPrinter<'m, 'c> {
    let (memref, indices) = values.split_at(1);
    p.operands(memref).text("[").operands(indices).text("]")
}

pub(super) fn verify_load_op(op: LoadOp<'_, '_>) -> Result<()> {
    verify_index_count(op.indices(), shape_of(op.memref()).len())
}

pub(super) fn verify_store_op(op: StoreOp<'_, '_>) -> Result<()> {
    verify_index_count(op.indices(), shape_of(op.memref()).len())
}

pub(super) fn parse_prefetch_op(p: &mut OpParser<'_>) -> Result<()> {
    let (ctx, access) = (p.context(), Access::parse(p)?);
    p.expect(",")?;
    let is_write = parse_choice(p, "write", "read")?;
    [",", "locality", "<"].into_iter().try_for_each(|token| p.expect(token))?;
    let locality = p.attr_of_type(ctx.i32_type())?;
    [">", ","].into_iter().try_for_each(|token| p.expect(token))?;
    let is_data_cache = parse_choice(p, "data", "instr")?;
    p.set_attr("isWrite", BoolAttr::get(ctx, is_write));
    p.set_attr("localityHint", locality);
    p.set_attr("isDataCache", BoolAttr::get(ctx, is_data_cache));
    p.attr_dict()?;
    let ty = p.colon_type()?;
    access.add(p, ty)
}

fn parse_choice(p: &mut OpParser<'_>, yes: &str, no: &str) -> Result<bool> {
    match p.eat(yes) {
        is_yes if is_yes || p.eat(no) => Ok(is_yes),
        _ => Err(p.expected(format_args!("'{yes}' or '{no}'"))),
    }
}

pub(super) fn print_prefetch_op<'m, 'c>(op: PrefetchOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_access(p.text(" "), op.operand_range()).text(if op.is_write() { ", write" } else { ", read" });
    p.text(", locality<").value(&op.locality_hint()).text(if op.is_data_cache() { ">, data" } else { ">, instr" });
    p.text(" : ").ty(op.memref().ty());
}

/// MLIR prints the attributes of some operations, but does not read them back.
pub(super) fn has_no_attrs(op: Op<'_, '_>) -> bool {
    op.discardable_attrs().is_empty()
}

pub(super) fn verify_prefetch_op(op: PrefetchOp<'_, '_>) -> Result<()> {
    verify_index_count(op.indices(), shape_of(op.memref()).len())
}

pub(super) fn verify_atomic_rmw_op(op: AtomicRmwOp<'_, '_>) -> Result<()> {
    use AtomicRmwKind::{Addf, Assign, Maximumf, Maxnumf, Minimumf, Minnumf, Mulf};
    let ty = op.value().ty();
    match op.kind() {
        Assign | Maxnumf | Minnumf => {}
        Addf | Maximumf | Minimumf | Mulf => ensure!(ty.isa::<FloatType>(), "of this kind needs a float, not '{ty}'"),
        _ => ensure!(ty.isa::<IntegerType>(), "of this kind needs an integer, not '{ty}'"),
    }
    verify_index_count(op.indices(), shape_of(op.memref()).len())
}

pub(super) fn parse_generic_atomic_rmw_op(p: &mut OpParser<'_>) -> Result<()> {
    let (access, ty) = (Access::parse(p)?, p.colon_type()?);
    access.add(p, ty)?;
    p.add_result(ty.element_or_self());
    p.region(&[])?;
    p.attr_dict()
}

pub(super) fn print_generic_atomic_rmw_op<'m, 'c>(op: GenericAtomicRmwOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_access(p.text(" "), op.operand_range()).text(" : ").ty(op.memref().ty());
    p.text(" ").region(op.atomic_body()).attr_dict(*op, &[]);
}

pub(super) fn verify_generic_atomic_rmw_op(op: GenericAtomicRmwOp<'_, '_>) -> Result<()> {
    let (body, ty) = (op.atomic_body(), op.result().ty());
    let takes_element = body.entry().is_some_and(|entry| entry.arguments().map(|argument| argument.ty()).eq([ty]));
    ensure!(takes_element, "needs a body with one argument, of type '{ty}'");
    match body.walk().find(|&inner| is_known_to_touch_memory(inner)) {
        Some(inner) => Err(inner.error("has an effect on memory, so cannot be within an atomic update")),
        None => Ok(()),
    }
}

/// An operation that may have every effect has declared none, and gets the benefit of the doubt.
fn is_known_to_touch_memory(op: Op<'_, '_>) -> bool {
    let effects = [Effect::Read, Effect::Write, Effect::Allocate, Effect::Free];
    let possible = op.definition().map(|known| effects.map(|effect| known.may(effect)));
    possible.is_some_and(|possible| possible.contains(&true) && possible.contains(&false))
}

pub(super) fn verify_atomic_yield_op(op: AtomicYieldOp<'_, '_>) -> Result<()> {
    let found = op.result().ty();
    if let Some(wanted) = op.parent().and_then(|parent| parent.result_range().types().next()) {
        ensure!(found == wanted, "must yield '{wanted}', not '{found}'");
    }
    Ok(())
}
