//! The checks of globals, their uses, and what functions return.

use attrium::ir::{Op, Symbols, Trait, Value, function};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::{GlobalLoadConstOp, GlobalLoadGraphOp, GlobalLoadOp, GlobalOp, GlobalStoreGraphOp, GlobalStoreOp};

pub(super) fn verify_global_op(op: GlobalOp<'_, '_>) -> Result<()> {
    ensure!(op.is_mutable() || op.value().is_some(), "needs a value, as it is not mutable");
    Ok(())
}

pub(super) fn verify_return_op(op: Op<'_, '_>) -> Result<()> {
    let Some(wanted) = op.parent().and_then(function::type_of).map(|ty| ty.results()) else { return Ok(()) };
    let found = op.operand_range().types();
    ensure!(found.len() == wanted.len(), "has {} operands, but its function has {} results", found.len(), wanted.len());
    for (index, (found, &wanted)) in found.zip(wanted).enumerate() {
        ensure!(found == wanted, "gives {found} for result #{index} of its function, which is {wanted}");
    }
    Ok(())
}

pub(super) use self::verify_return_op as verify_output_op;

/// Finds the global that `user` loads or stores `value` in, which may be in any symbol table around it.
fn accessed<'m, 'c>(
    user: Op<'m, 'c>,
    name: SymbolRefAttr<'c>,
    value: Value<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<GlobalOp<'m, 'c>> {
    let tables = std::iter::successors(user.parent(), |op| op.parent()).filter(|op| op.has(Trait::SymbolTable));
    let found =
        [user].into_iter().chain(tables).find_map(|from| symbols.resolve(from, name)?.dyn_cast::<GlobalOp<'m, 'c>>());
    let Some(global) = found else { bail!("refers to {name}, which is not a global") };
    ensure!(global.ty() == value.ty(), "treats {name} as {}, but it is {}", value.ty(), global.ty());
    Ok(global)
}

fn verify_store<'m, 'c>(
    user: Op<'m, 'c>,
    name: SymbolRefAttr<'c>,
    value: Value<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    ensure!(accessed(user, name, value, symbols)?.is_mutable(), "stores to {name}, which is not mutable");
    Ok(())
}

pub(super) fn verify_symbols_global_load_op<'m, 'c>(
    op: GlobalLoadOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    accessed(*op, op.global(), op.result(), symbols).map(drop)
}

pub(super) fn verify_symbols_global_load_graph_op<'m, 'c>(
    op: GlobalLoadGraphOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    accessed(*op, op.global(), op.result(), symbols).map(drop)
}

pub(super) fn verify_symbols_global_load_const_op<'m, 'c>(
    op: GlobalLoadConstOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    let global = accessed(*op, op.global(), op.result(), symbols)?;
    ensure!(!global.is_mutable(), "loads {} as a constant, but it is mutable", op.global());
    Ok(())
}

pub(super) fn verify_symbols_global_store_op<'m, 'c>(
    op: GlobalStoreOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    verify_store(*op, op.global(), op.value(), symbols)
}

pub(super) fn verify_symbols_global_store_graph_op<'m, 'c>(
    op: GlobalStoreGraphOp<'m, 'c>,
    symbols: &mut Symbols<'m, 'c>,
) -> Result<()> {
    verify_store(*op, op.global(), op.value(), symbols)
}
