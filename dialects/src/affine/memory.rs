//! Loads, stores and prefetches.

use attrium::ir::{Op, OpDefinition, OpParser, OpPrinter, Operand, Symbols, Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::inputs::{check_input_count, input_count};
use super::roles::Roles;
use super::{AffinePrefetchOp, ops};

pub(super) use self::{
    parse_load_op as parse_vector_load_op, parse_store_op as parse_vector_store_op, print_load_op as print_store_op,
    print_load_op as print_vector_load_op, print_load_op as print_vector_store_op, verify_load_op as verify_store_op,
    verify_load_op as verify_vector_load_op, verify_load_op as verify_vector_store_op,
    verify_symbols_load_op as verify_symbols_store_op, verify_symbols_load_op as verify_symbols_vector_load_op,
    verify_symbols_load_op as verify_symbols_vector_store_op,
};

/// `%memref[%i + 1, 0]`, before the type of the memref has been read.
pub(super) struct ParsedAccess {
    memref: Operand,
    indices: Vec<Operand>,
}

impl ParsedAccess {
    /// Parses an access, and gives the operation its map under a name.
    pub(super) fn parse(p: &mut OpParser<'_>, map_name: &str) -> Result<Self> {
        let (memref, (map, indices)) = (p.operand()?, p.applied_map("[", "]")?);
        p.set_attr(map_name, map);
        Ok(Self { memref, indices })
    }

    pub(super) fn add_operands<'c>(&self, p: &mut OpParser<'c>, ty: MemRefType<'c>) -> Result<()> {
        p.add_operand(self.memref, ty)?;
        p.add_operands_of(&self.indices, ty.context().index_type())
    }
}

/// A place in a memref. The indices are the operands of the map.
#[derive(Clone, Copy)]
pub(super) struct Access<'m, 'c> {
    pub(super) memref: Value<'m, 'c>,
    pub(super) map: AffineMapAttr<'c>,
    pub(super) indices: ValueRange<'m, 'c>,
}

impl<'m, 'c> Access<'m, 'c> {
    /// That of a load or a store, with the value that is read or written.
    fn of(op: Op<'m, 'c>) -> Option<(Self, Value<'m, 'c>)> {
        let mut operands = op.operand_range();
        let value = op.results().next().or_else(|| operands.next())?;
        Some((Self { memref: operands.next()?, map: op.attr_of("map")?, indices: operands }, value))
    }

    pub(super) fn print(self, p: &mut OpPrinter<'m, 'c>) {
        p.operand(self.memref).text("[").applied_exprs(self.map.results(), self.map.num_dims(), self.indices).text("]");
    }

    fn check(self) -> Result<()> {
        let (count, rank) = (self.map.results().len(), self.memref.ty().cast::<MemRefType<'c>>()?.shape().len());
        ensure!(count == rank, "has {count} subscripts for a memref of rank {rank}");
        check_input_count(input_count(self.map), self.indices)
    }
}

fn moves_vector(definition: &OpDefinition) -> bool {
    definition == &ops::AffineVectorLoad || definition == &ops::AffineVectorStore
}

/// Parses all that follows the stored value, and gives the type of the value that is moved.
fn parse_moved<'c>(p: &mut OpParser<'c>) -> Result<(ParsedAccess, MemRefType<'c>, Ty<'c>)> {
    let access = ParsedAccess::parse(p, "map")?;
    p.attr_dict()?;
    let memref: MemRefType<'c> = p.colon_type()?.cast()?;
    let moved = if moves_vector(p.definition()) { p.expect(",").and_then(|()| p.ty())? } else { memref.element_type() };
    Ok((access, memref, moved))
}

pub(super) fn parse_load_op(p: &mut OpParser<'_>) -> Result<()> {
    let (access, memref, moved) = parse_moved(p)?;
    p.add_result(moved);
    access.add_operands(p, memref)
}

pub(super) fn parse_store_op(p: &mut OpParser<'_>) -> Result<()> {
    let value = p.operand()?;
    p.expect(",")?;
    let (access, memref, moved) = parse_moved(p)?;
    p.add_operand(value, moved)?;
    access.add_operands(p, memref)
}

pub(super) fn print_load_op<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let Some((access, value)) = Access::of(op) else { return };
    if op.results().len() == 0 {
        p.text(" ").operand(value).text(",");
    }
    access.print(p.text(" "));
    p.attr_dict(op, &["map"]).text(" : ").ty(access.memref.ty());
    if op.definition().is_some_and(moves_vector) {
        p.text(", ").ty(value.ty());
    }
}

pub(super) fn verify_load_op(op: Op<'_, '_>) -> Result<()> {
    let Some((access, value)) = Access::of(op) else { return Ok(()) };
    let moved = if op.definition().is_some_and(moves_vector) { value.ty().element_or_self() } else { value.ty() };
    let held = access.memref.ty().element_or_self();
    ensure!(moved == held, "accesses elements of type '{moved}' in a memref of '{held}'");
    access.check()
}

pub(super) fn verify_symbols_load_op<'m, 'c>(op: Op<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    let Some((access, _)) = Access::of(op) else { return Ok(()) };
    symbols.memo::<Roles>().check(op, access.map.num_dims(), access.indices)
}

pub(super) fn parse_prefetch_op(p: &mut OpParser<'_>) -> Result<()> {
    let (ctx, access) = (p.context(), ParsedAccess::parse(p, "map")?);
    parse_choice(p, "isWrite", ["read", "write"])?;
    [",", "locality", "<"].into_iter().try_for_each(|token| p.expect(token))?;
    let locality: i32 = p.value()?;
    p.set_attr("localityHint", ctx.attr(locality));
    p.expect(">")?;
    parse_choice(p, "isDataCache", ["instr", "data"])?;
    p.attr_dict()?;
    let memref = p.colon_type()?.cast()?;
    access.add_operands(p, memref)
}

/// Parses a comma, and a keyword that sets a boolean property.
fn parse_choice(p: &mut OpParser<'_>, name: &str, [no, yes]: [&str; 2]) -> Result<()> {
    p.expect(",")?;
    let (ctx, is_set) = (p.context(), p.eat(yes));
    if !is_set && !p.eat(no) {
        return Err(p.expected(format_args!("`{no}` or `{yes}`")));
    }
    p.set_attr(name, BoolAttr::get(ctx, is_set));
    Ok(())
}

fn prefetched<'m, 'c>(op: AffinePrefetchOp<'m, 'c>) -> Access<'m, 'c> {
    Access { memref: op.memref(), map: op.map(), indices: op.indices() }
}

pub(super) fn print_prefetch_op<'m, 'c>(op: AffinePrefetchOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    prefetched(op).print(p.text(" "));
    p.text(if op.is_write() { ", write" } else { ", read" }).text(", locality<").value(&op.locality_hint());
    p.text(if op.is_data_cache() { ">, data" } else { ">, instr" });
    p.attr_dict(*op, &["map", "isWrite", "localityHint", "isDataCache"]).text(" : ").ty(op.memref().ty());
}

pub(super) fn verify_prefetch_op(op: AffinePrefetchOp<'_, '_>) -> Result<()> {
    prefetched(op).check()
}

/// As in MLIR, a dimension may stand for a symbol here.
pub(super) fn verify_symbols_prefetch_op<'m, 'c>(
    op: AffinePrefetchOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    symbols.memo::<Roles>().check(*op, usize::MAX, op.indices())
}
