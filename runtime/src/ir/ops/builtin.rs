//! `builtin.module` and `builtin.unrealized_conversion_cast`.

use crate::builtin::Builtin;
use crate::error::excerpt;
use crate::ir::RegionId;
use crate::ir::private::{HasOps, ListedOp, Operations};
use crate::{BStr, Op, Result, Ty, bail};

pub(in crate::ir) static BUILTIN_OPERATIONS: Operations =
    Operations::new(&[&BuiltinModule, &UnrealizedConversionCast], None, None);

impl HasOps for Builtin {
    const NAME: &'static str = "builtin";
}

#[diagnostic::do_not_recommend]
impl ListedOp<Builtin> for fn(BuiltinModule<'_>) {}

#[diagnostic::do_not_recommend]
impl ListedOp<Builtin> for fn(UnrealizedConversionCast<'_>) {}

/// A symbol table, with an optional name of its own.
#[derive(Op)]
#[op(crate = crate, mnemonic = "module", name = ModuleOp, default_dialect = "builtin", verify = verify_module)]
#[op(traits(Isolated, Symbol, SymbolTable, NoTerminator, GraphRegions, SingleBlock, NoRegionArguments, AffineScope))]
#[op(format = "($sym_name^)? attr-dict-with-keyword $body")]
pub struct BuiltinModule<'c> {
    #[op(symbol)]
    sym_name: Option<&'c BStr>,
    sym_visibility: Option<&'c BStr>,
    #[op(region, blocks = 1)]
    body: RegionId,
}

fn verify_module(op: ModuleOp<'_, '_>) -> Result<()> {
    match op.discardable_attrs().iter().map(|entry| entry.name).find(|name| !name.value().contains(&b'.')) {
        Some(name) => {
            bail!("can only contain attributes with dialect-prefixed names, found: '{}'", excerpt(name.value()))
        }
        None => Ok(()),
    }
}

/// Values of some types, seen as values of others.
#[derive(Op)]
#[op(crate = crate, mnemonic = "unrealized_conversion_cast", traits(Pure), verify = verify_cast)]
#[op(format = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")]
pub struct UnrealizedConversionCast<'c> {
    #[op(operand)]
    inputs: Vec<Ty<'c>>,
    #[op(result)]
    outputs: Vec<Ty<'c>>,
}

fn verify_cast(op: UnrealizedConversionCastOp<'_, '_>) -> Result<()> {
    crate::ensure!(!op.outputs().is_empty(), "expected at least one result for cast operation");
    Ok(())
}
