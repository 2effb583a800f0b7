//! Checking one operation against its definition.

use super::{fields, traits};
use crate::builtin::StringAttr;
use crate::error::excerpt;
use crate::ir::model::{Role, Rule};
use crate::ir::{Block, Op, OpDefinition, Trait};
use crate::{Error, Result, bail, ensure};

pub(super) fn verify(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    check::<true>(op, definition).map_err(|error| attribute_to(op, error))
}

/// [`verify`], for an operation that has the [likeness](Op::likeness) of one that has passed.
#[inline]
pub(super) fn verify_again(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    check::<false>(op, definition).map_err(|error| attribute_to(op, error))
}

/// Puts an error at an operation, and says whose check it comes from.
#[cold]
pub(super) fn attribute_to(op: Op<'_, '_>, error: Error) -> Error {
    let name = op.definition().map_or("", OpDefinition::name);
    op.claim(error).in_dialect(name.split_once('.').map_or(name, |(dialect, _)| dialect))
}

/// Only a new likeness needs the checks that see nothing else. A hook may look anywhere.
#[inline]
fn check<const IS_NEW: bool>(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    if IS_NEW {
        op.check_form()?;
    }
    if !definition.parents.is_empty() {
        traits::check_parent(op, definition)?;
    }
    if IS_NEW {
        check_fields(op, definition)?;
    } else if definition.rules.iter().any(|rule| matches!(rule, Rule::Require(..))) {
        fields::check_rules(op, definition)?;
    }
    ensure!(
        !definition.has(Trait::Terminator) || op.data().next.is_none(),
        "must be the last operation in the parent block"
    );
    if definition.has(Trait::Symbol) {
        check_symbol(op)?;
    }
    definition.verify.map_or(Ok(()), |verify| verify(op))?;
    if IS_NEW {
        traits::check_result_of_same_type(op, definition)?;
    }
    if definition.checks_inference { fields::check_inference(op, definition) } else { Ok(()) }
}

#[inline]
fn check_fields(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    fields::check_constraints(op, definition)?;
    fields::check_types(op, definition, Role::Operand)?;
    fields::check_types(op, definition, Role::Result)?;
    if !definition.rules.is_empty() {
        fields::check_rules(op, definition)?;
    }
    if op.data().links.is_some() {
        traits::check_regions(op, definition)?;
        fields::check_regions(op, definition)?;
        if !definition.successor_fields.is_empty() {
            fields::check_branches(op, definition)?;
        }
    }
    traits::check_types(op, definition)
}

/// The checks that may rely on the operations within the regions.
#[inline]
pub(super) fn verify_regions(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    let terminators = definition.terminator.map_or(Ok(()), |terminator| traits::check_terminators(op, terminator));
    terminators
        .and_then(|()| definition.verify_regions.map_or(Ok(()), |verify| verify(op)))
        .map_err(|error| attribute_to(op, error))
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
    let mut names = ahash::HashMap::default();
    for op in table.region(0).blocks().flat_map(Block::ops) {
        if let Some(name) = op.symbol_name()
            && let Some(existing) = names.insert(name, op)
        {
            return Err(redefinition(op, existing, name));
        }
    }
    Ok(())
}

#[cold]
pub(in crate::ir) fn redefinition(op: Op<'_, '_>, existing: Op<'_, '_>, name: StringAttr<'_>) -> Error {
    let error = Error::new(format_args!("redefinition of symbol named '{}'", excerpt(name.value())));
    op.blame(error).with_note(existing.note("see existing symbol definition here"))
}
