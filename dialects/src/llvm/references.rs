//! The checks of the operations that name a symbol, other than calls.

use attrium::ir::{Op, Symbols};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::global::{initialized_type, verify_linkage};
use super::ops::{Alias, ComdatSelector, IFunc, LlvmFunc};
use super::{
    AddressOfOp, AliasOp, BlockAddressOp, BlockTagOp, DsoLocalEquivalentOp, GlobalCtorsOp, GlobalDtorsOp, GlobalOp,
    IFuncOp, Linkage, LlvmFuncOp, LlvmPointerType, ZeroAttr,
};

/// The operation that defines a symbol, or `None` if it is one of this dialect's that is carried as unknown.
pub(super) fn resolve<'m, 'c>(
    user: Op<'m, 'c>,
    name: FlatSymbolRefAttr<'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<Option<Op<'m, 'c>>> {
    let Some(symbol) = symbols.resolve(user, *name) else { bail!("refers to {name}, which is not defined") };
    Ok(Some(symbol).filter(|symbol| symbol.definition().is_some() || symbol.dialect_name() != "llvm"))
}

fn resolve_function<'m, 'c>(
    user: Op<'m, 'c>,
    name: FlatSymbolRefAttr<'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<Option<LlvmFuncOp<'m, 'c>>> {
    let Some(symbol) = resolve(user, name, symbols)? else { return Ok(None) };
    ensure!(symbol.is(&LlvmFunc), "refers to {name}, which is not an LLVM function");
    Ok(symbol.dyn_cast())
}

pub(super) fn verify_comdat_use<'m, 'c>(op: Op<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    let Some(name) = op.attr_of("comdat") else { return Ok(()) };
    let is_selector = symbols.resolve(op, name).is_some_and(|symbol| symbol.is(&ComdatSelector));
    ensure!(is_selector, "refers to {name}, which is not a comdat selector");
    Ok(())
}

pub(super) fn verify_symbols_mlir_addressof_op<'m, 'c>(
    op: AddressOfOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let name = op.global_name();
    let Some(symbol) = resolve(*op, name, symbols)? else { return Ok(()) };
    let space_of = |ty: Ty<'c>| ty.dyn_cast().map(LlvmPointerType::address_space);
    let space = if let Some(global) = symbol.dyn_cast::<GlobalOp>() {
        u32::try_from(global.addr_space()).ok()
    } else if let Some(alias) = symbol.dyn_cast::<AliasOp>() {
        initialized_type(alias.initializer()).and_then(space_of)
    } else {
        ensure!(
            symbol.is(&LlvmFunc) || symbol.is(&IFunc),
            "refers to {name}, which is no LLVM global, alias or function"
        );
        return Ok(());
    };
    ensure!(space == space_of(op.res().ty()), "must give a pointer into the address space of {name}");
    Ok(())
}

pub(super) fn verify_symbols_dso_local_equivalent_op<'m, 'c>(
    op: DsoLocalEquivalentOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let name = op.function_name();
    let Some(symbol) = resolve(*op, name, symbols)? else { return Ok(()) };
    if let Some(alias) = symbol.dyn_cast::<AliasOp>() {
        let Some(address) = alias.initializer().walk().filter_map(|op| op.dyn_cast::<AddressOfOp>()).last() else {
            return Ok(());
        };
        let is_code =
            resolve(symbol, address.global_name(), symbols)?.is_none_or(|it| it.is(&LlvmFunc) || it.is(&Alias));
        ensure!(is_code, "refers to {name}, which is an alias of something other than a function");
        return Ok(());
    }
    let function = resolve_function(*op, name, symbols)?;
    ensure!(function.is_none_or(|it| it.linkage() != Linkage::ExternWeak), "cannot refer to an 'extern_weak' function");
    Ok(())
}

pub(super) fn verify_symbols_blockaddress_op<'m, 'c>(
    op: BlockAddressOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let (name, tag) = (op.block_addr().function(), op.block_addr().tag());
    let Some(function) = resolve_function(*op, name, symbols)? else { return Ok(()) };
    let mut tags = function.body().walk().filter_map(|op| op.dyn_cast::<BlockTagOp>());
    ensure!(tags.any(|op| op.tag() == tag), "refers to the block tag {}, which {name} lacks", tag.id());
    Ok(())
}

pub(super) fn verify_mlir_ifunc_op(op: IFuncOp<'_, '_>) -> Result<()> {
    verify_linkage(
        op.linkage(),
        &[Linkage::Appending, Linkage::AvailableExternally, Linkage::Common, Linkage::ExternWeak],
    )
}

pub(super) fn verify_symbols_mlir_ifunc_op<'m, 'c>(op: IFuncOp<'m, 'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    let mut name = op.resolver();
    if let Some(alias) = resolve(*op, name, symbols)?.and_then(|symbol| symbol.dyn_cast::<AliasOp>()) {
        let returned = alias.initializer().entry().and_then(|entry| entry.last()?.operands().next()?.defining_op());
        let Some(address) = returned.and_then(|op| op.dyn_cast::<AddressOfOp>()) else { return Ok(()) };
        name = address.global_name();
        if resolve(*op, name, symbols)?.is_some_and(|symbol| symbol.is(&Alias)) {
            return Ok(());
        }
    }
    let Some(resolver) = resolve_function(*op, name, symbols)? else { return Ok(()) };
    let is_defined = resolver.body().entry().is_some() && resolver.linkage() != Linkage::AvailableExternally;
    ensure!(is_defined, "needs a resolver that is defined here");
    ensure!(resolver.function_type().return_type().isa::<LlvmPointerType>(), "needs a resolver that returns a pointer");
    let space = op.resolver_type().dyn_cast().map(LlvmPointerType::address_space);
    ensure!(
        space == u32::try_from(op.address_space()).ok(),
        "needs a pointer into its address space as its resolver's type"
    );
    Ok(())
}

pub(super) fn verify_mlir_global_ctors_op(op: GlobalCtorsOp<'_, '_>) -> Result<()> {
    verify_schedule(op.ctors(), op.priorities(), op.data())
}

pub(super) fn verify_mlir_global_dtors_op(op: GlobalDtorsOp<'_, '_>) -> Result<()> {
    verify_schedule(op.dtors(), op.priorities(), op.data())
}

fn verify_schedule(functions: ArrayAttr<'_>, priorities: ArrayAttr<'_>, data: ArrayAttr<'_>) -> Result<()> {
    let count = functions.len();
    ensure!(priorities.len() == count && data.len() == count, "needs a priority and data for each function");
    let is_datum = |datum: Attr<'_>| datum.isa::<FlatSymbolRefAttr>() || datum.isa::<ZeroAttr>();
    ensure!(data.iter().all(is_datum), "can have only symbols and #llvm.zero as data");
    Ok(())
}

pub(super) fn verify_symbols_mlir_global_ctors_op<'m, 'c>(
    op: GlobalCtorsOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    verify_defined(*op, op.ctors(), symbols)
}

pub(super) fn verify_symbols_mlir_global_dtors_op<'m, 'c>(
    op: GlobalDtorsOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    verify_defined(*op, op.dtors(), symbols)
}

fn verify_defined<'m, 'c>(user: Op<'m, 'c>, names: ArrayAttr<'c>, symbols: &mut Symbols<'m, 'c>) -> Result<()> {
    for name in names.iter().filter_map(Handle::dyn_cast) {
        let function = resolve_function(user, name, symbols)?;
        ensure!(
            function.is_none_or(|function| function.body().entry().is_some()),
            "refers to {name}, which has no body"
        );
    }
    Ok(())
}
