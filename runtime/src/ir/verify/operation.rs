//! Checking one operation against its definition.

use crate::builtin::StringAttr;
use crate::error::excerpt;
use crate::ir::{Block, Op, OpDefinition, Trait};
use crate::{Error, Result, bail, ensure};

#[inline]
pub(super) fn verify(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    check(op, definition).map_err(|error| attribute_to(op, error))
}

/// Puts an error that has no place at an operation.
#[cold]
pub(super) fn attribute_to(op: Op<'_, '_>, error: Error) -> Error {
    let is_attributed = error.span().is_some() || error.message().starts_with(&format!("'{}' op ", op.name()));
    if is_attributed { error } else { op.error(error.message()) }
}

#[inline]
fn check(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    check_count("region", definition.regions, op.regions().len())?;
    check_count("result", definition.results, op.results().len())?;
    check_count("successor", definition.successors, op.successors().len())?;
    check_count("operand", definition.operands, op.operands().len())?;
    for (property, value) in definition.properties.iter().zip(op.slots()) {
        match (*value, property.constraint) {
            (None, _) => ensure!(!property.required, "requires attribute '{}'", property.name),
            (Some(value), Some((description, admits))) => {
                ensure!(admits(value), "attribute '{}' failed to satisfy constraint: {description}", property.name);
            }
            (Some(_), None) => {}
        }
    }
    ensure!(
        !definition.has(Trait::Terminator) || op.data().next.is_none(),
        "must be the last operation in the parent block"
    );
    if definition.has(Trait::Symbol) {
        check_symbol(op)?;
    }
    definition.verify.map_or(Ok(()), |verify| verify(op))
}

#[inline]
fn check_count(noun: &str, wanted: Option<usize>, found: usize) -> Result<()> {
    match wanted {
        Some(wanted) if wanted != found => Err(wrong_count(noun, wanted, found)),
        _ => Ok(()),
    }
}

/// MLIR words this differently for each kind of part, and tests match on its words.
#[cold]
fn wrong_count(noun: &str, wanted: usize, found: usize) -> Error {
    Error::new(match (noun, wanted) {
        ("successor", _) => format!("requires {wanted} successors but found {found}"),
        (_, 0) => format!("requires zero {noun}s"),
        ("operand", 1) => "requires a single operand".to_owned(),
        (_, 1) => format!("requires one {noun}"),
        _ => format!("expected {wanted} {noun}s, but found {found}"),
    })
}

fn check_symbol(op: Op<'_, '_>) -> Result<()> {
    if op.attr("sym_name").is_none() {
        return Ok(());
    }
    ensure!(op.symbol_name().is_some(), "requires string attribute 'sym_name'");
    if let Some(visibility) = op.attr("sym_visibility") {
        let text = op.attr_of::<StringAttr<'_>>("sym_visibility").map(|text| &**text.value());
        if !matches!(text, Some(b"public" | b"private" | b"nested")) {
            let found = crate::asm::brief(crate::Handle::node(visibility));
            bail!(r#"visibility expected to be one of ["public", "private", "nested"], but got {found}"#);
        }
    }
    ensure!(
        op.parent().is_none_or(|parent| parent.may_have(Trait::SymbolTable)),
        "symbol's parent must have the SymbolTable trait"
    );
    Ok(())
}

pub(super) fn verify_symbol_table(table: Op<'_, '_>) -> Result<()> {
    if table.regions().len() != 1 || table.region(0).blocks().len() != 1 {
        return Err(table.error("is a symbol table, so must have exactly one region of one block"));
    }
    let mut names = ahash::HashSet::default();
    for op in table.region(0).blocks().flat_map(Block::ops) {
        if let Some(name) = op.symbol_name()
            && !names.insert(name)
        {
            return Err(op.blame(Error::new(format_args!("redefinition of symbol named '{}'", excerpt(name.value())))));
        }
    }
    Ok(())
}
