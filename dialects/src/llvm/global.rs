//! Globals, aliases, and the other operations that stand directly in a module.

use attrium::builtin::ElementsAttr;
use attrium::ir::{Op, OpParser, OpPrinter, Region, Trait};
use attrium::num::{Float, Int};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::constant::{string_type, verify_string};
use super::keywords::{
    parse_comdat_use, parse_flag, parse_linkage_and_visibility, parse_symbol_name, parse_unnamed_addr,
    print_comdat_use, print_flag, print_unless,
};
use super::ops::ComdatSelector;
use super::types::is_immaterial;
use super::{
    AliasOp, ComdatOp, GlobalOp, InlineAsmOp, Linkage, LinkerOptionsOp, LlvmArrayType, LlvmPointerType,
    LlvmTargetExtType, ModuleFlagAttr, ModuleFlagsOp, UnnamedAddr, Visibility, is_compatible_outer_type,
};

fn parse_keywords(p: &mut OpParser<'_>) {
    parse_linkage_and_visibility(p);
    parse_flag(p, "thread_local", "thread_local_");
    parse_unnamed_addr(p);
}

fn print_keywords(
    p: &mut Printer<'_>,
    linkage: Linkage,
    visibility: Visibility,
    is_local: bool,
    unnamed: Option<UnnamedAddr>,
) {
    p.text(" ").text(linkage.keyword());
    print_unless(p, visibility, Visibility::Default);
    print_flag(p, "thread_local", is_local);
    print_unless(p, unnamed.unwrap_or(UnnamedAddr::None), UnnamedAddr::None);
}

/// `internal constant @g(1 : i32) comdat(@a::@b) {...} : i32 { ... }`
pub(super) fn parse_mlir_global_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_keywords(p);
    parse_flag(p, "constant", "constant");
    parse_symbol_name(p)?;
    p.expect("(")?;
    let value = (!p.peek(")")).then(|| p.attr()).transpose()?;
    if let Some(value) = value {
        p.set_attr("value", value);
    }
    p.expect(")")?;
    parse_comdat_use(p)?;
    p.attr_dict()?;
    let string = value.and_then(Handle::dyn_cast).filter(|_| !p.peek(":"));
    let ty = TypeAttr::get(p.context(), string.map_or_else(|| p.colon_type(), |string| Ok(string_type(string)))?);
    p.set_attr("global_type", ty);
    if p.at_brace() {
        return p.region(&[]);
    }
    p.add_empty_region();
    Ok(())
}

pub(super) fn print_mlir_global_op<'m, 'c>(op: GlobalOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    const WRITTEN: [&str; 9] = [
        "sym_name",
        "global_type",
        "constant",
        "value",
        "linkage",
        "visibility_",
        "thread_local_",
        "unnamed_addr",
        "comdat",
    ];
    print_keywords(p, op.linkage(), op.visibility(), op.thread_local(), op.unnamed_addr());
    print_flag(p, "constant", op.constant());
    p.text(" ").symbol(op.sym_name()).text("(").list(op.value(), |p, value| p.attr(value)).text(")");
    print_comdat_use(p, op.comdat());
    p.attr_dict(*op, &WRITTEN);
    if !op.value().is_some_and(Handle::isa::<StringAttr>) {
        p.text(" : ").ty(op.global_type());
    }
    if op.initializer().entry().is_some() {
        p.text(" ").region_after_arguments(op.initializer());
    }
}

fn has_no_arguments(initializer: Region<'_, '_>) -> bool {
    initializer.entry().is_none_or(|entry| entry.arguments().len() == 0)
}

pub(super) fn fits_mlir_global_op(op: GlobalOp<'_, '_>) -> bool {
    let implied = op.value().and_then(Handle::dyn_cast).map(string_type);
    implied.is_none_or(|ty| ty == op.global_type()) && has_no_arguments(op.initializer())
}

pub(super) fn verify_mlir_global_op(op: GlobalOp<'_, '_>) -> Result<()> {
    let (ty, value) = (op.global_type(), op.value());
    verify_global_type(ty)?;
    verify_in_module(*op)?;
    if let Some(string) = value.and_then(Handle::dyn_cast) {
        verify_string(string, ty)?;
    }
    if let Some(target) = ty.dyn_cast::<LlvmTargetExtType>() {
        ensure!(target.is_spirv(), "cannot have the type '{ty}'");
        ensure!(value.is_none(), "cannot have a value of a target's type; give it an initializer that returns zero");
    }
    match op.linkage() {
        Linkage::Common => ensure!(value.is_none_or(is_zero), "must be zero to have the linkage 'common'"),
        Linkage::Appending => ensure!(ty.isa::<LlvmArrayType>(), "must be an array to have the linkage 'appending'"),
        _ => {}
    }
    ensure!(op.alignment().is_none_or(|bytes| bytes.count_ones() == 1), "needs an alignment that is a power of two");
    Ok(())
}

fn verify_global_type(ty: Ty<'_>) -> Result<()> {
    ensure!(is_compatible_outer_type(ty) && !is_immaterial(ty), "cannot have the type '{ty}'");
    Ok(())
}

fn is_zero(value: Attr<'_>) -> bool {
    let (mut pending, mut seen) = (vec![value], std::collections::HashSet::new());
    while let Some(value) = pending.pop() {
        let is_zero = if let Some(array) = value.dyn_cast::<ArrayAttr>() {
            pending.extend(array.iter().filter(|&element| seen.insert(element)));
            true
        } else if let Some(dense) = value.dyn_cast::<DenseElementsAttr>() {
            let stored = if dense.is_splat() { 1 } else { usize::MAX };
            dense.values::<Int>().is_some_and(|values| values.take(stored).all(|value| value.is_zero()))
                || dense.values::<Float>().is_some_and(|values| values.take(stored).all(|value| value.is_zero()))
        } else {
            value.dyn_cast::<IntegerAttr>().is_some_and(|integer| integer.to_i64() == Some(0))
                || value.dyn_cast::<FloatAttr>().is_some_and(|float| float.value().is_zero())
                || value.isa::<ElementsAttr>()
        };
        if !is_zero {
            return false;
        }
    }
    true
}

pub(super) fn verify_regions_mlir_global_op(op: GlobalOp<'_, '_>) -> Result<()> {
    if op.initializer().entry().is_some() {
        let ty = op.global_type();
        ensure!(op.value().is_none(), "cannot have both a value and an initializer");
        ensure!(initialized_type(op.initializer()) == Some(ty), "needs an initializer that returns '{ty}'");
    }
    verify_no_effects(op.initializer())
}

/// The type of what an initializer returns.
pub(super) fn initialized_type<'c>(initializer: Region<'_, 'c>) -> Option<Ty<'c>> {
    Some(initializer.entry()?.last()?.operands().next()?.ty())
}

fn verify_no_effects(initializer: Region<'_, '_>) -> Result<()> {
    let is_quiet_asm = |op: Op<'_, '_>| op.dyn_cast::<InlineAsmOp>().is_some_and(|asm| !asm.has_side_effects());
    let mut ops = initializer.blocks().flat_map(|block| block.ops());
    match ops.find(|&op| op.definition().is_some() && !op.has(Trait::Pure) && !is_quiet_asm(op)) {
        Some(op) => bail!("cannot have '{}' in its initializer, as that has side effects", op.name()),
        None => Ok(()),
    }
}

/// `private @a {...} : i32 { ... }`
pub(super) fn parse_mlir_alias_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_keywords(p);
    parse_symbol_name(p)?;
    p.attr_dict()?;
    let ty = TypeAttr::get(p.context(), p.colon_type()?);
    p.set_attr("alias_type", ty);
    p.region(&[])
}

pub(super) fn print_mlir_alias_op<'m, 'c>(op: AliasOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    const WRITTEN: [&str; 6] = ["sym_name", "alias_type", "linkage", "visibility_", "thread_local_", "unnamed_addr"];
    print_keywords(p, op.linkage(), op.visibility(), op.thread_local(), op.unnamed_addr());
    p.text(" ").symbol(op.sym_name()).attr_dict(*op, &WRITTEN);
    p.text(" : ").ty(op.alias_type()).text(" ").region_after_arguments(op.initializer());
}

pub(super) fn fits_mlir_alias_op(op: AliasOp<'_, '_>) -> bool {
    has_no_arguments(op.initializer())
}

pub(super) fn verify_mlir_alias_op(op: AliasOp<'_, '_>) -> Result<()> {
    verify_global_type(op.alias_type())?;
    verify_linkage(op.linkage(), &[Linkage::Appending, Linkage::Common, Linkage::ExternWeak])
}

pub(super) fn verify_linkage(linkage: Linkage, refused: &[Linkage]) -> Result<()> {
    ensure!(!refused.contains(&linkage), "cannot have the linkage '{}'", linkage.keyword());
    Ok(())
}

pub(super) fn verify_regions_mlir_alias_op(op: AliasOp<'_, '_>) -> Result<()> {
    let is_pointer = initialized_type(op.initializer()).is_some_and(Handle::isa::<LlvmPointerType>);
    ensure!(is_pointer, "needs an initializer that returns a pointer");
    verify_no_effects(op.initializer())
}

/// An unknown operation may well be another dialect's module.
fn verify_in_module(op: Op<'_, '_>) -> Result<()> {
    let is_module = |parent: Op<'_, '_>| {
        parent.definition().is_none() || (parent.has(Trait::SymbolTable) && parent.has(Trait::Isolated))
    };
    ensure!(op.parent().is_none_or(is_module), "must be directly in a module");
    Ok(())
}

pub(super) fn verify_linker_options_op(op: LinkerOptionsOp<'_, '_>) -> Result<()> {
    verify_in_module(*op)
}

pub(super) fn verify_module_flags_op(op: ModuleFlagsOp<'_, '_>) -> Result<()> {
    ensure!(op.flags().iter().all(Handle::isa::<ModuleFlagAttr>), "can hold only #llvm.mlir.module_flag attributes");
    verify_in_module(*op)
}

pub(super) fn verify_regions_comdat_op(op: ComdatOp<'_, '_>) -> Result<()> {
    ensure!(op.body().walk().all(|op| op.is(&ComdatSelector)), "can hold only 'llvm.comdat_selector' operations");
    Ok(())
}
