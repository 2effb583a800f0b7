//! Whether an operation has the parts that its definition lists, so that accessors can read them.

use crate::ir::model::{Arity, Role, Side};
use crate::ir::{Op, OpDefinition};
use crate::{Error, Result, bail, ensure};

impl Op<'_, '_> {
    /// Whether the operation has as many parts as its definition says, and properties of the right kinds.
    #[inline]
    pub(in crate::ir) fn is_well_formed(self) -> bool {
        (self.module.verified && !self.is_erased()) || self.check_form().is_ok()
    }

    /// Why the operation is not [well formed](Self::is_well_formed), if it is not.
    #[inline]
    pub(in crate::ir) fn check_form(self) -> Result<()> {
        let Some(definition) = self.definition() else { return Ok(()) };
        check_links(self, definition)?;
        check_values(self, definition, Role::Result, definition.results)?;
        check_values(self, definition, Role::Operand, definition.operands)?;
        check_properties(self, definition)
    }

    /// All that is checked before result types are inferred.
    pub(in crate::ir) fn check_inputs(self) -> Result<()> {
        let Some(definition) = self.definition() else { return Ok(()) };
        check_links(self, definition)?;
        check_values(self, definition, Role::Operand, definition.operands)?;
        check_properties(self, definition)?;
        super::fields::check_constraints(self, definition)?;
        super::fields::check_types(self, definition, Role::Operand)
    }
}

#[inline]
fn check_links(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    if op.data().links.is_none() && definition.regions == Some(0) && definition.successors == Some(0) {
        return Ok(());
    }
    let regions = definition.region_fields.iter().map(|field| field.arity);
    check_count("region", definition.regions, regions, op.regions().len())?;
    let successors = definition.successor_fields.iter().map(|field| field.arity);
    check_count("successor", definition.successors, successors, op.successors().len())
}

fn check_count(
    noun: &str,
    wanted: Option<usize>,
    fields: impl ExactSizeIterator<Item = Arity>,
    found: usize,
) -> Result<()> {
    let fixed = fields.len().saturating_sub(1);
    match (wanted, fields.last()) {
        (Some(wanted), _) if wanted != found => Err(wrong_count(noun, wanted, found)),
        (None, Some(_)) if found < fixed => bail!("expected {fixed} or more {noun}s, but found {found}"),
        (None, Some(Arity::Optional)) if found > fixed + 1 => {
            bail!("expected at most {} {noun}s, but found {found}", fixed + 1)
        }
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

#[inline]
fn check_values(op: Op<'_, '_>, definition: &OpDefinition, role: Role, wanted: Option<usize>) -> Result<()> {
    let (side, found) = (definition.side(role), op.all_values(role).len());
    match wanted {
        Some(wanted) if wanted != found => Err(wrong_count(role.noun(), wanted, found)),
        _ if side.variable == 0 && side.segments.is_none() => Ok(()),
        _ => check_layout(op, side, role, found),
    }
}

fn check_layout(op: Op<'_, '_>, side: &Side, role: Role, found: usize) -> Result<()> {
    let sizes = side.segments.and_then(|slot| op.sizes_in(slot));
    let layout = side.layout(found, sizes).ok_or_else(|| wrong_layout(role, side, found, sizes))?;
    for (index, field) in side.fields.iter().enumerate().filter(|(_, field)| field.arity == Arity::Nested) {
        let lengths = op.sizes_in(field.sizes).filter(|lengths| lengths.iter().all(|&length| length >= 0));
        let total = lengths.map(|lengths| lengths.iter().map(|&length| length as usize).sum::<usize>());
        let (name, size) =
            (op.definition().map_or("", |known| known.properties[usize::from(field.sizes)].name), layout.size(index));
        let Some(total) = total else { bail!("requires dense i32 array attribute '{name}' with no negative elements") };
        ensure!(
            total == size,
            "{} count ({size}) does not match with the total size ({total}) specified in attribute '{name}'",
            field.name
        );
    }
    Ok(())
}

/// Why some values cannot be dealt out to the fields of a side.
#[cold]
pub(in crate::ir) fn wrong_layout(role: Role, side: &Side, found: usize, sizes: Option<&[i32]>) -> Error {
    let (noun, fields) = (role.noun(), side.fields.len());
    let (name, fixed) = (format!("{noun}SegmentSizes"), fields - usize::from(side.variable));
    let total = sizes.unwrap_or_default().iter().map(|&size| i64::from(size)).sum::<i64>();
    Error::new(match sizes {
        _ if side.variable == 0 && found != fixed => return wrong_count(noun, fixed, found),
        _ if found < fixed => format!("expected {fixed} or more {noun}s, but found {found}"),
        None if side.segments.is_some() => format!("requires dense i32 array attribute '{name}'"),
        None if (found - fixed).is_multiple_of(usize::from(side.variable).max(1)) => {
            format!("{noun} group requires 0 or 1 element, but found {}", found - fixed)
        }
        None => format!("requires its variadic {noun} groups to have one size"),
        Some(sizes) if sizes.len() != fields => {
            format!(
                "'{name}' attribute for specifying {noun} segments must have {fields} elements, but got {}",
                sizes.len()
            )
        }
        Some(sizes) if sizes.iter().any(|&size| size < 0) => {
            format!("'{name}' attribute cannot have negative elements")
        }
        Some(_) if total != found as i64 => {
            format!(
                "{noun} count ({found}) does not match with the total size ({total}) specified in attribute '{name}'"
            )
        }
        Some(_) => format!("'{name}' attribute gives a single or optional {noun} group a size that it cannot have"),
    })
}

#[inline]
fn check_properties(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    for (property, value) in definition.properties.iter().zip(op.slots()) {
        match *value {
            None => ensure!(!property.required, "requires attribute '{}'", property.name),
            Some(value) if !(property.class.admits)(value) => return Err(super::fields::unfit(property)),
            Some(_) => {}
        }
    }
    Ok(())
}
