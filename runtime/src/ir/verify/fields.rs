//! The constraints on the fields of a well-formed operation, each alone and between them.

use crate::asm::brief;
use crate::builtin::ShapedType;
use crate::ir::model::private::range;
use crate::ir::model::{Arity, Aspect, Derivation, Part, Parts, Role, Rule, type_of_property};
use crate::ir::{Op, OpDefinition, Property, ValueField};
use crate::{Error, Handle, Result, Ty, bail, ensure};

#[cold]
pub(super) fn unfit(property: &Property) -> Error {
    Error::new(format_args!("attribute '{}' failed to satisfy constraint: {}", property.name, property.summary()))
}

#[inline]
pub(super) fn check_constraints(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    for (property, value) in definition.properties.iter().zip(op.slots()) {
        if value.is_some_and(|value| !property.narrows_to(value)) {
            return Err(unfit(property));
        }
    }
    Ok(())
}

#[inline(always)]
pub(super) fn check_types(op: Op<'_, '_>, definition: &OpDefinition, role: Role) -> Result<()> {
    let side = definition.side(role);
    let admits_all = || side.fields.iter().zip(op.all_values(role)).all(|(field, value)| field.admits(value.ty()));
    if side.variable == 0 && admits_all() { Ok(()) } else { check_each_type(op, definition, role) }
}

fn check_each_type(op: Op<'_, '_>, definition: &OpDefinition, role: Role) -> Result<()> {
    let (side, mut values, layout) = (definition.side(role), op.all_values(role).enumerate(), op.layout(role));
    for (index, field) in side.fields.iter().enumerate() {
        for (number, value) in values.by_ref().take(layout.map_or(1, |layout| layout.size(index))) {
            if !field.admits(value.ty()) {
                return Err(wrong_type(role, number, field, value.ty()));
            }
        }
    }
    Ok(())
}

#[cold]
fn wrong_type(role: Role, number: usize, field: &ValueField, ty: Ty<'_>) -> Error {
    let (summary, found) = (field.summary(ty.context()), brief(ty.node()));
    let many = if matches!(field.arity, Arity::Variadic | Arity::Nested) { "variadic of " } else { "" };
    Error::new(format_args!("{} #{number} must be {many}{summary}, but got '{found}'", role.noun()))
}

pub(super) fn check_rules(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    for rule in definition.rules {
        match *rule {
            Rule::Derived { summary: None, .. } => {}
            _ if holds(op, definition, rule) => {}
            Rule::Derived { summary: Some(summary), .. } | Rule::Require(_, summary) => {
                bail!("failed to verify that {summary}")
            }
            Rule::Same(aspect, parts) => {
                let name = |part: Part| match part.role {
                    Role::Property => definition.properties[part.index].name,
                    role => definition.side(role).fields[part.index].name,
                };
                let noun = match aspect {
                    Aspect::Type => "type",
                    Aspect::ElementType => "element type",
                    Aspect::Shape => "shape",
                    Aspect::Rank => "rank",
                    Aspect::ElementCount => "element count",
                };
                bail!(
                    "failed to verify that all of {{{}}} have same {noun}",
                    parts.iter().map(name).collect::<Vec<_>>().join(", ")
                );
            }
        }
    }
    Ok(())
}

fn types<'c>(op: Op<'_, 'c>, part: Part) -> impl Iterator<Item = Ty<'c>> {
    let (property, values) = match part.role {
        Role::Property => (op.property_or_default(part.index).and_then(type_of_property), op.result_range().slice(..0)),
        role => (None, range(op, role, part.index)),
    };
    property.into_iter().chain(values.types())
}

pub(in crate::ir) fn holds<'c>(op: Op<'_, 'c>, definition: &OpDefinition, rule: &Rule) -> bool {
    let only_type = |part: Part| match part.role {
        Role::Property => op.property(part.index).and_then(type_of_property),
        _ => op.fixed_type(definition, part),
    };
    let have_one_type = |parts: Parts| {
        let mut types = parts.iter().map(only_type);
        types.next().flatten().is_some_and(|first| types.all(|other| other == Some(first)))
    };
    match *rule {
        Rule::Same(_, parts) if have_one_type(parts) => true,
        Rule::Same(Aspect::Type, parts) if definition.are_lists(parts) => {
            parts.iter().zip(parts.iter().skip(1)).all(|(one, next)| types(op, one).eq(types(op, next)))
        }
        Rule::Same(aspect, parts) => {
            let shaped = |ty: Ty<'c>| ty.dyn_cast::<ShapedType<'c>>();
            let agree = |a: Ty<'c>, b: Ty<'c>| match aspect {
                Aspect::Type => false,
                Aspect::ElementType => a.element_or_self() == b.element_or_self(),
                Aspect::Shape => shaped(a).map(ShapedType::shape) == shaped(b).map(ShapedType::shape),
                Aspect::Rank => shaped(a).map(ShapedType::rank) == shaped(b).map(ShapedType::rank),
                Aspect::ElementCount => {
                    shaped(a).map(ShapedType::num_elements) == shaped(b).map(ShapedType::num_elements)
                }
            };
            let mut all = parts.iter().flat_map(|part| types(op, part));
            all.next().is_none_or(|first| all.all(|other| other == first || agree(first, other)))
        }
        Rule::Derived { from, to, with, .. } => types(op, from).next().is_none_or(|given| match with {
            Derivation::One(derive) => types(op, to).all(|ty| derive(given) == Some(ty)),
            Derivation::Many(derive) => derive(given).is_some_and(|derived| types(op, to).eq(derived)),
        }),
        Rule::Require(test, _) => test(op),
    }
}

pub(super) fn check_regions(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    let Some(last) = definition.region_fields.last() else { return Ok(()) };
    for (index, region) in op.regions().enumerate() {
        let (field, blocks) = (definition.region_fields.get(index).unwrap_or(last), region.blocks().len());
        let wanted = match (field.min_blocks, field.max_blocks) {
            (min, max) if (min..=max).contains(&blocks) => continue,
            (min, max) if min == max => format!("{min}"),
            (min, _) if blocks < min => format!("at least {min}"),
            (_, max) => format!("at most {max}"),
        };
        bail!("region #{index} ('{}') failed to verify constraint: region with {wanted} blocks", field.name);
    }
    Ok(())
}

pub(super) fn check_branches(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    // Those of a nested field are found once, as a switch may have very many.
    let nested = definition.successor_fields.last().and_then(|last| last.operands);
    let nested = nested.filter(|&field| definition.operand_side.fields[field].arity == Arity::Nested);
    let lists = nested.map(|field| crate::ir::model::private::nested(op, field));
    let last = definition.successor_fields.len().saturating_sub(1);
    if let Some(lists) = &lists {
        let (given, blocks) = (lists.len(), op.successors().len() - last);
        ensure!(given == blocks, "has {given} lists of operands for {blocks} successors");
    }
    for (index, block) in op.successors().enumerate() {
        let operands = match (&lists, definition.successor_fields[index.min(last)].operands) {
            (Some(lists), _) if index >= last => lists[index - last],
            (_, Some(field)) => range(op, Role::Operand, field),
            (_, None) => continue,
        };
        let (given, wanted) = (operands.len(), block.arguments().len());
        ensure!(given == wanted, "branch has {given} operands for successor #{index}, but target block has {wanted}");
        if let Some(argument) =
            operands.zip(block.arguments()).position(|(operand, argument)| operand.ty() != argument.ty())
        {
            bail!("type mismatch for bb argument #{argument} of successor #{index}");
        }
    }
    Ok(())
}

pub(super) fn check_inference(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    let Some(infer) = definition.infer.filter(|_| definition.checks_inference) else { return Ok(()) };
    let inferred = infer(op)?;
    ensure!(
        op.result_range().types().eq(inferred.iter().copied()),
        "inferred type(s) {} are incompatible with return type(s) of operation {}",
        quoted(inferred.iter().copied()),
        quoted(op.result_range().types())
    );
    Ok(())
}

pub(super) fn quoted<'c>(types: impl Iterator<Item = Ty<'c>>) -> String {
    types.map(|ty| format!("'{}'", brief(ty.node()))).collect::<Vec<_>>().join(", ")
}
