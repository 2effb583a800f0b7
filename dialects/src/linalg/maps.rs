//! Indexing maps, which say what element of each operand an iteration reads or writes.

use attrium::ir::{Op, OpDefinition};
use attrium::prelude::*;

use super::named::{Indexing, Properties, describe};
use super::operands::{outputs, rank_of};
use super::ops;

/// The discardable attribute in which MLIR keeps the maps that follow from an operation's name.
pub(super) const MEMOIZED: &str = "linalg.memoized_indexing_maps";

/// The maps of a [nest](Indexing), with the operation's strides and dilations.
pub(super) fn nest_maps<'c>(ctx: &'c Context, nest: &str, properties: Properties<'_, 'c>) -> ArrayAttr<'c> {
    let (loops, operands) = nest.split_once(':').expect("a nest starts with its loops");
    let dim = |letter: &str| AffineExpr::dim(ctx, loops.find(letter).expect("a nest lists each of its loops"));
    let factors = |name| properties.get::<DenseElementsAttr<'c>>(name).and_then(DenseElementsAttr::values::<i64>);
    let (mut strides, mut dilations) =
        (factors("strides").into_iter().flatten(), factors("dilations").into_iter().flatten());
    let mut index = |text: &str| match text.split_once('+') {
        Some((step, offset)) => dim(step) * strides.next().unwrap_or(1) + dim(offset) * dilations.next().unwrap_or(1),
        None => dim(text),
    };
    ctx.array_attr(operands.split('|').map(|operand| {
        let indices: Vec<_> = operand.split_ascii_whitespace().filter(|&text| text != "()").map(&mut index).collect();
        AffineMapAttr::get(ctx, loops.len(), 0, &indices)
    }))
}

/// The maps that an operation has if its text gives none.
pub(super) fn preset_maps<'c>(
    ctx: &'c Context,
    definition: &'static OpDefinition,
    operands: usize,
    output_rank: usize,
) -> Option<ArrayAttr<'c>> {
    match describe(definition)? {
        (_, Indexing::Preset(nest)) => Some(nest_maps(ctx, nest, Properties { definition, attr: &|_| None })),
        _ if definition.name() == ops::Elementwise.name() => {
            Some(ctx.array_attr(std::iter::repeat_n(AffineMapAttr::identity(ctx, output_rank), operands)))
        }
        _ => None,
    }
}

/// [`preset_maps`] for an operation that exists.
pub(super) fn preset_maps_of<'c>(op: Op<'_, 'c>) -> Option<ArrayAttr<'c>> {
    preset_maps(op.context(), op.definition()?, op.operands().len(), output_rank(op))
}

fn matmul_maps<'c>(ctx: &'c Context, definition: &'static OpDefinition) -> ArrayAttr<'c> {
    preset_maps(ctx, definition, 3, 0).expect("a matrix product has preset maps")
}

pub(super) fn default_matmul_op_indexing_maps(ctx: &Context) -> ArrayAttr<'_> {
    matmul_maps(ctx, &ops::Matmul)
}

pub(super) fn default_batch_matmul_op_indexing_maps(ctx: &Context) -> ArrayAttr<'_> {
    matmul_maps(ctx, &ops::BatchMatmul)
}

pub(super) fn default_batch_reduce_matmul_op_indexing_maps(ctx: &Context) -> ArrayAttr<'_> {
    matmul_maps(ctx, &ops::BatchReduceMatmul)
}

pub(super) fn default_elementwise_op_indexing_maps(ctx: &Context) -> ArrayAttr<'_> {
    ArrayAttr::get(ctx, &[])
}

/// The maps of `linalg.generic` or of a named operation.
pub(super) fn indexing_maps<'c>(op: Op<'_, 'c>) -> Option<ArrayAttr<'c>> {
    let (ctx, definition) = (op.context(), op.definition()?);
    let properties = Properties { definition, attr: &|name| op.attr(name) };
    match describe(definition).map(|(_, indexing)| indexing) {
        Some(Indexing::Pointwise) => {
            let rank = output_rank(op);
            let (scalar, whole) = (AffineMapAttr::get(ctx, rank, 0, &[]), AffineMapAttr::identity(ctx, rank));
            Some(ctx.array_attr(op.operands().map(|operand| if rank_of(operand.ty()) == 0 { scalar } else { whole })))
        }
        Some(Indexing::Fixed(nest)) => op.attr_of(MEMOIZED).or_else(|| Some(nest_maps(ctx, nest, properties))),
        Some(Indexing::Preset(_)) => properties.get("indexing_maps").or_else(|| preset_maps_of(op)),
        Some(Indexing::Given) => Some(properties.get("indexing_maps").unwrap_or_else(|| ArrayAttr::get(ctx, &[]))),
        None => properties.get("indexing_maps"),
    }
}

/// The maps in an array.
pub(super) fn each_map(maps: ArrayAttr<'_>) -> impl Iterator<Item = AffineMapAttr<'_>> {
    maps.iter().filter_map(Handle::dyn_cast)
}

/// How many loops a structured operation stands for.
pub(super) fn loop_count(op: Op<'_, '_>) -> usize {
    match op.definition().and_then(describe) {
        Some((_, Indexing::Fixed(nest) | Indexing::Preset(nest))) => nest.find(':').unwrap_or(0),
        _ if op.is(&ops::Generic) => op.attr_of("iterator_types").map_or(0, ArrayAttr::len),
        _ if op.is(&ops::Reduce) => op.operands().next().map_or(0, |input| rank_of(input.ty())),
        _ if op.is(&ops::Contract) => {
            op.attr_of("indexing_maps").and_then(|maps| each_map(maps).last()).map_or(0, |map| map.num_dims())
        }
        _ => output_rank(op),
    }
}

fn output_rank(op: Op<'_, '_>) -> usize {
    outputs(op).first().map_or(0, |output| rank_of(output.ty()))
}

/// Whether each result of a map is a loop, and none is there twice.
pub(super) fn picks_loops(map: AffineMapAttr<'_>) -> bool {
    let mut loops: Vec<_> = map.results().iter().filter_map(|index| index.as_dim()).collect();
    loops.sort_unstable();
    loops.dedup();
    map.num_symbols() == 0 && loops.len() == map.results().len()
}
