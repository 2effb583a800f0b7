//! The one syntax of all named operations, which leaves out their bodies.

use attrium::ir::{Builder, Op, OpDefinition, OpId, OpParser, OpPrinter, OpState, ValueId};
use attrium::prelude::*;
use attrium::{Result, bail};

use super::body::Body;
use super::maps::{MEMOIZED, nest_maps, preset_maps, preset_maps_of};
use super::named::{Formula, Indexing, Properties, describe};
use super::operands::{Listed, Operands, outputs, print_operands, rank_of};

pub(super) fn parse_linalg_structured_base_op(p: &mut OpParser<'_>) -> Result<()> {
    let (ctx, definition, mut listed) = (p.context(), p.definition(), Listed::default());
    let (formula, indexing) = describe(definition).expect("the other structured operations have their own parsers");
    if matches!(formula, Formula::OfKind) {
        p.expect("kind")?;
        p.expect("=")?;
        listed.push("kind", p.attr()?);
    }
    let takes_maps = matches!(indexing, Indexing::Preset(_) | Indexing::Given);
    let written_maps = if takes_maps && p.eat("indexing_maps") {
        p.expect("=")?;
        Some(p.attr()?.cast::<ArrayAttr<'_>>()?)
    } else {
        None
    };
    p.prop_dict()?;
    listed.parse(p)?;
    let operands = Operands::parse(p)?;
    listed.parse(p)?;
    let results = p.arrow_types()?;
    p.add_results(&results);

    let &[output] = operands.output_types() else { bail!("needs exactly one operand in `outs`") };
    if takes_maps {
        let preset = || preset_maps(ctx, definition, operands.types.len(), rank_of(output));
        let Some(maps) = written_maps.or_else(preset) else { bail!("needs `indexing_maps = [...]` after its name") };
        listed.push("indexing_maps", maps);
    }
    listed.apply(p)?;

    let properties = Properties { definition, attr: &|name| p.given_attr(name) };
    let body = Body::new(ctx, formula, properties, operands.types.iter().copied())?;
    if let Indexing::Fixed(nest) = indexing
        && !p.has_listed_attr(MEMOIZED)
    {
        let maps = nest_maps(ctx, nest, properties);
        p.set_attr(MEMOIZED, maps);
    }
    let region = body.build(p.builder().module_mut());
    p.add_region(region);
    Ok(())
}

pub(super) fn print_linalg_structured_base_op<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    let Some((formula, indexing)) = op.definition().and_then(describe) else { return };
    let elided: &[&str] = match (formula, indexing) {
        (Formula::OfKind, _) => &["kind", "indexing_maps"],
        (_, Indexing::Given) => &["indexing_maps"],
        (_, Indexing::Preset(_)) => &["indexing_maps", MEMOIZED],
        _ => &[MEMOIZED],
    };
    let written = |name| op.attr(name).filter(|_| elided.contains(&name));
    if let Some(kind) = written("kind") {
        p.text(" kind=").attr(kind);
    }
    if let Some(maps) = written("indexing_maps").filter(|&maps| Some(maps) != preset_maps_of(op).map(Handle::erase)) {
        p.text(" indexing_maps = ").attr(maps);
    }
    print_operands(op, p.attr_dict(op, elided));
    p.arrow_types(op.result_range());
}

/// Whether the parser would make the body and the maps that the operation has.
pub(super) fn fits_linalg_structured_base_op(op: Op<'_, '_>) -> bool {
    let Some((definition, (formula, indexing))) = op.definition().and_then(|own| Some((own, describe(own)?))) else {
        return false;
    };
    let (ctx, properties) = (op.context(), Properties { definition, attr: &|name| op.attr(name) });
    let has_own_maps = match indexing {
        Indexing::Fixed(nest) => op.attr(MEMOIZED).is_none_or(|maps| maps == nest_maps(ctx, nest, properties).erase()),
        _ => true,
    };
    has_own_maps
        && outputs(op).len() == 1
        && op.regions().len() == 1
        && Body::new(ctx, formula, properties, op.operand_range().types()).is_ok_and(|body| body.matches(op.region(0)))
}

/// Builds a named operation, such as a matrix product or a convolution, with the body that its name implies.
///
/// `attrs` are its properties, such as `strides` or `cast`, and any other attributes. It has a result if `output`
/// is a tensor.
///
/// ```
/// use attrium::ir::{Builder, Module};
/// use attrium_dialects::linalg::{build_named, ops};
///
/// let ctx = attrium::Context::new();
/// let mut module = Module::parse(&ctx, "%0 = unrealized_conversion_cast to tensor<4x4xf32>")?;
/// let matrix = module.body().first().unwrap().result(0).id();
/// build_named(&mut Builder::new(&mut module), &ops::Matmul, &[matrix, matrix], matrix, &[])?;
/// assert!(module.to_string().contains("%1 = linalg.matmul ins(%0, %0"));
/// # Ok::<(), attrium::Error>(())
/// ```
///
/// # Errors
///
/// If the operation is not a named one, or has no body for operands of this number and these element types.
pub fn build_named<'c>(
    b: &mut Builder<'_, 'c>,
    definition: &'static OpDefinition,
    inputs: &[ValueId],
    output: ValueId,
    attrs: &[NamedAttr<'c>],
) -> Result<OpId> {
    let Some((formula, indexing)) = describe(definition) else { bail!("'{}' implies no body", definition.name()) };
    let attr = |name: &str| attrs.iter().rfind(|entry| entry.name.value() == name).map(|entry| entry.value);
    let (ctx, properties, output_type) = (b.context(), Properties { definition, attr: &attr }, b.value(output).ty());
    let operands = inputs.iter().copied().chain([output]);
    let body = Body::new(ctx, formula, properties, operands.clone().map(|operand| b.value(operand).ty()))?;
    let mut state = OpState::new(definition)
        .operands(operands)
        .results(output_type.dyn_cast::<RankedTensorType<'c>>())
        .attr("operandSegmentSizes", DenseI32ArrayAttr::get(ctx, &[inputs.len() as i32, 1]))
        .region(body.build(b.module_mut()));
    if let Indexing::Fixed(nest) = indexing {
        state = state.attr(MEMOIZED, nest_maps(ctx, nest, properties));
    } else if let Some(maps) = preset_maps(ctx, definition, inputs.len() + 1, rank_of(output_type)) {
        state = state.attr("indexing_maps", maps);
    }
    Ok(b.insert(state.attrs(attrs.iter().copied())))
}
