//! `spirv.module`, and the entry points that it declares.

use std::collections::HashSet;

use attrium::ir::{Block, Op, OpParser, OpPrinter, Symbols, Trait};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::text::{parse_i32, parse_quoted, parse_reference, parse_symbol_name, parse_trailing_list, print_numbers};
use super::{
    AddressingModelAttr, EntryPointOp, ExecutionModeAttr, ExecutionModeOp, ExecutionModelAttr, FuncOp,
    GraphEntryPointArmOp, LinkageType, MemoryModelAttr, ModuleOp, ops,
};

/// An operation and those around it, innermost first.
pub(super) fn outwards<'m, 'c>(op: Op<'m, 'c>) -> impl Iterator<Item = Op<'m, 'c>> {
    std::iter::successors(Some(op), |op| op.parent())
}

pub(super) fn enclosing_module<'m, 'c>(op: Op<'m, 'c>) -> Option<ModuleOp<'m, 'c>> {
    outwards(op).find_map(|op| op.dyn_cast())
}

/// An operation that is carried as unknown may be like a module.
pub(super) fn is_direct_in_module_like_op(parent: Op<'_, '_>) -> bool {
    parent.has(Trait::SymbolTable) || parent.definition().is_none()
}

/// `@name Logical GLSL450 requires #spirv.vce<...> attributes {...} { ... }`
pub(super) fn parse_module_op(p: &mut OpParser<'_>) -> Result<()> {
    let ctx = p.context();
    if p.peek("@") {
        parse_symbol_name(p)?;
    }
    let (addressing, memory) = (AddressingModelAttr::get(ctx, p.value()?), MemoryModelAttr::get(ctx, p.value()?));
    p.set_attr("addressing_model", addressing);
    p.set_attr("memory_model", memory);
    if p.eat("requires") {
        let triple = p.attr()?;
        p.set_attr("vce_triple", triple);
    }
    p.attr_dict_with_keyword()?;
    p.region_with_block(&[])
}

pub(super) fn print_module_op<'m, 'c>(op: ModuleOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    if let Some(name) = op.sym_name() {
        p.text(" ").symbol(name);
    }
    p.text(" ").value(&op.addressing_model()).text(" ").value(&op.memory_model());
    if let Some(triple) = op.vce_triple() {
        p.text(" requires ").attr(triple);
    }
    p.attr_dict_with_keyword(*op, &["sym_name", "addressing_model", "memory_model", "vce_triple"]);
    p.text(" ").region(op.region());
}

pub(super) fn verify_regions_module_op<'m, 'c>(module: ModuleOp<'m, 'c>) -> Result<()> {
    let mut entry_points = HashSet::new();
    for op in module.region().blocks().flat_map(Block::ops) {
        verify_own(op)?;
        if let Some(function) = op.dyn_cast::<FuncOp<'m, 'c>>() {
            let is_imported = function.linkage_attributes().is_some_and(|it| *it.linkage_type() == LinkageType::Import);
            if function.body().entry().is_none() && !is_imported {
                return Err(op.error("has no body, so needs the linkage 'Import'"));
            }
            function.body().blocks().flat_map(Block::ops).try_for_each(verify_own)?;
        } else if let Some(entry) = op.dyn_cast::<EntryPointOp<'m, 'c>>()
            && !entry_points.insert((entry.fn_(), entry.execution_model()))
        {
            return Err(op.error("repeats an earlier entry point"));
        }
    }
    Ok(())
}

fn verify_own(op: Op<'_, '_>) -> Result<()> {
    if op.dialect_name() == "spirv" { Ok(()) } else { Err(op.error("cannot be in a 'spirv.module'")) }
}

/// The names must resolve only in a `spirv.module`.
pub(super) fn verify_symbols_entry_point_op<'m, 'c>(
    op: EntryPointOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    if !op.parent().is_some_and(|parent| parent.is(&ops::Module)) {
        return Ok(());
    }
    let mut resolve = |name: FlatSymbolRefAttr<'c>| symbols.resolve(*op, *name);
    ensure!(resolve(op.fn_()).is_some_and(|it| it.is(&ops::Func)), "names {}, which is no 'spirv.func'", op.fn_());
    for name in op.interface() {
        let variable = name.dyn_cast().and_then(&mut resolve);
        ensure!(
            variable.is_some_and(|it| it.is(&ops::GlobalVariable)),
            "names {name}, which is no 'spirv.GlobalVariable'"
        );
    }
    Ok(())
}

fn parse_function(p: &mut OpParser<'_>) -> Result<()> {
    let function = parse_reference(p)?;
    p.set_attr("fn", function);
    Ok(())
}

/// `@graph, @input, @output`
pub(super) fn parse_arm_graph_entry_point_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_function(p)?;
    let interface = parse_trailing_list(p, parse_reference)?;
    p.set_attr("interface", interface);
    Ok(())
}

pub(super) fn print_arm_graph_entry_point_op<'m, 'c>(op: GraphEntryPointArmOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").list([op.fn_().erase()].into_iter().chain(op.interface()), OpPrinter::attr);
}

/// `"GLCompute" @main, @input, @output`
pub(super) fn parse_entry_point_op(p: &mut OpParser<'_>) -> Result<()> {
    let model = ExecutionModelAttr::get(p.context(), parse_quoted(p, "execution model")?);
    p.set_attr("execution_model", model);
    parse_arm_graph_entry_point_op(p)
}

pub(super) fn print_entry_point_op<'m, 'c>(op: EntryPointOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").string(op.execution_model().keyword());
    p.text(" ").list([op.fn_().erase()].into_iter().chain(op.interface()), OpPrinter::attr);
}

/// The custom form takes only flat references.
pub(super) fn fits_interface(op: Op<'_, '_>) -> bool {
    let mut interface = op.attr_of::<ArrayAttr<'_>>("interface").into_iter().flatten();
    op.discardable_attrs().is_empty() && interface.all(|name| name.isa::<FlatSymbolRefAttr<'_>>())
}

/// `@main "LocalSize", 8, 1, 1`
pub(super) fn parse_execution_mode_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_function(p)?;
    let mode = ExecutionModeAttr::get(p.context(), parse_quoted(p, "execution mode")?);
    p.set_attr("execution_mode", mode);
    let values = parse_trailing_list(p, parse_i32)?;
    p.set_attr("values", values);
    Ok(())
}

pub(super) fn print_execution_mode_op<'m, 'c>(op: ExecutionModeOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").attr(op.fn_()).text(" ").string(op.execution_mode().keyword());
    if !op.values().is_empty() {
        print_numbers(p.text(", "), op.values());
    }
}
