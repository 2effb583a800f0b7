//! `builtin.module` and `builtin.unrealized_conversion_cast`.

use super::{SYM_VISIBILITY, string};
use crate::builtin::StringAttr;
use crate::error::excerpt;
use crate::ir::{Op, OpDefinition, OpParser, OpPrinter, Property, Trait};
use crate::{Result, bail, ensure};

/// `module @name attributes {...} { ... }`: a symbol table, with an optional name of its own.
pub static MODULE: OpDefinition = OpDefinition::new("builtin.module")
    .traits(&[Trait::Isolated, Trait::Symbol, Trait::SymbolTable, Trait::NoTerminator, Trait::GraphRegions])
    .operands(0)
    .results(0)
    .regions(Some(1))
    .properties(&[string(Property::optional("sym_name")), SYM_VISIBILITY])
    .default_dialect("builtin")
    .syntax(parse_module, print_module)
    .verifier(verify_module);

fn parse_module(p: &mut OpParser<'_>) -> Result<()> {
    if p.peek("@") {
        let name = StringAttr::get(p.context(), p.symbol()?);
        p.set_attr("sym_name", name);
    }
    p.attr_dict_with_keyword()?;
    p.region_with_block(&[])
}

fn print_module<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    if let Some(name) = op.symbol_name() {
        p.text(" ").symbol(name.value());
    }
    p.attr_dict_with_keyword(op, &["sym_name"]).text(" ").region(op.region(0));
}

fn verify_module(op: Op<'_, '_>) -> Result<()> {
    let body = op.region(0);
    ensure!(body.blocks().len() == 1, "region #0 ('bodyRegion') failed to verify constraint: region with 1 blocks");
    ensure!(body.blocks().all(|block| block.arguments().len() == 0), "region should have no arguments");
    match op.discardable_attrs().iter().map(|entry| entry.name).find(|name| !name.value().contains(&b'.')) {
        Some(name) => {
            bail!("can only contain attributes with dialect-prefixed names, found: '{}'", excerpt(name.value()))
        }
        None => Ok(()),
    }
}

/// `unrealized_conversion_cast %a : i32 to f32`: values of some types, seen as values of others.
pub static UNREALIZED_CONVERSION_CAST: OpDefinition = OpDefinition::new("builtin.unrealized_conversion_cast")
    .traits(&[Trait::Pure])
    .syntax(parse_cast, print_cast)
    .verifier(|op| {
        ensure!(op.results().len() > 0, "expected at least one result for cast operation");
        Ok(())
    });

fn parse_cast(p: &mut OpParser<'_>) -> Result<()> {
    super::call::parse_typed_operands(p)?;
    p.expect("to")?;
    let results = p.types()?;
    p.add_results(&results);
    p.attr_dict()
}

fn print_cast<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    super::call::print_typed_operands(op, p);
    p.text(" to ").types_of(op.results()).attr_dict(op, &[]);
}
