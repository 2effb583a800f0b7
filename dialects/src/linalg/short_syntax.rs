//! The syntax of `map`, `reduce`, `transpose` and `broadcast`, whose results follow from their outputs.

use attrium::ir::{Block, Op, OpParser, OpPrinter, OpState, Position, RegionId, Storage, Value, ValueId};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::body::{is_plain_yield, is_strict_math};
use super::operands::{Listed, Operands, element_of, outputs, print_operands};
use super::{BroadcastOp, MapOp, ReduceOp, TransposeOp, ops};

/// Parses the operands, then `list = [0, 1]` if the operation has such a property, with any dictionaries.
fn parse_head<'c>(p: &mut OpParser<'c>, list: Option<&str>) -> Result<Operands<'c>> {
    let mut listed = Listed::default();
    p.prop_dict()?;
    listed.parse(p)?;
    let operands = Operands::parse(p)?;
    ensure!(!operands.types.is_empty(), "needs operands, in `ins(...)` and `outs(...)`");
    for &output in operands.output_types().iter().filter(|ty| ty.isa::<RankedTensorType<'c>>()) {
        p.add_result(output);
    }
    if let Some(name) = list {
        p.expect(name)?;
        p.expect("=")?;
        let numbers = p.delimited("[", "]", |p| p.value::<i64>())?;
        listed.push(name, DenseI64ArrayAttr::get(p.context(), &numbers));
    }
    listed.parse(p)?;
    listed.apply(p).map(|()| operands)
}

fn print_head<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, list: Option<(&str, &[i64])>) {
    print_operands(op, p);
    if let Some((name, numbers)) = list {
        p.text(" ").text(name).text(" = [").list(numbers, |p, number| p.value(number)).text("] ");
    }
    p.attr_dict(op, list.map(|(name, _)| name).as_slice());
}

/// Makes a region whose block has an argument for each operand, with no location.
fn create_body<'c>(p: &mut OpParser<'c>, operands: &Operands<'c>) -> (RegionId, Position, Vec<ValueId>) {
    let mut b = p.builder();
    let module = b.module_mut();
    let (region, block) = (module.create_region(), module.create_block());
    module.append_block(region, block);
    let arguments = operands.types.iter().map(|&ty| module.add_argument(block, element_of(ty))).collect();
    (region, Position::End(block), arguments)
}

/// Which of a block's arguments the one operation of a short body takes.
#[derive(Clone, Copy)]
enum Takes {
    Inputs,
    OutputThenInputs,
}

impl Takes {
    fn operands<T: Copy>(self, arguments: &[T]) -> impl Iterator<Item = T> {
        let (inputs, output) = arguments.split_at(arguments.len().saturating_sub(1));
        output.iter().filter(move |_| matches!(self, Self::OutputThenInputs)).chain(inputs).copied()
    }
}

/// Parses an operation whose body is written in full at its end, or at its start as `{ arith.addf }`.
fn parse_with_body(p: &mut OpParser<'_>, list: Option<&str>, takes: Takes) -> Result<()> {
    if !p.eat("{") {
        parse_head(p, list)?;
        let arguments = if p.peek("(") { p.delimited("(", ")", OpParser::argument)? } else { Vec::new() };
        return p.region(&arguments);
    }
    let payload = OpState::named(p.keyword()?).attrs(p.optional_dictionary()?.into_iter().flatten());
    p.expect("}")?;
    let operands = parse_head(p, list)?;
    let (region, end, arguments) = create_body(p, &operands);
    let result = operands.types.last().map(|&output| element_of(output));
    let mut b = p.builder();
    b.set_position(end);
    let value = b.insert_value(payload.operands(takes.operands(&arguments)).results(result));
    b.insert(OpState::new(&ops::Yield).operands([value]));
    p.add_region(region);
    Ok(())
}

fn print_with_body<'m, 'c>(op: Op<'m, 'c>, p: &mut OpPrinter<'m, 'c>, list: Option<(&str, &[i64])>, takes: Takes) {
    let Some(body) = only_block(op) else { return };
    if let Some(payload) = payload_of(op, body, takes) {
        let strict = payload.attr("fastmath").is_some_and(is_strict_math).then_some("fastmath");
        write!(p, " {{ {}", payload.name());
        return print_head(op, p.attr_dict_with_segments(payload, strict.as_slice()).text(" }"), list);
    }
    print_head(op, p, list);
    p.indented(|p| {
        p.newline()
            .text("(")
            .list(body.arguments(), OpPrinter::argument)
            .text(") ")
            .region_after_arguments(op.region(0));
    });
}

/// The one operation of a body, if its name and its dictionary say all about that body.
fn payload_of<'m, 'c>(op: Op<'m, 'c>, body: Block<'m, 'c>, takes: Takes) -> Option<Op<'m, 'c>> {
    let (payload, arguments) = (body.first()?, body.arguments().collect::<Vec<_>>());
    let (result, name) = (payload.results().next()?, payload.name());
    let properties = payload.definition().map_or(&[][..], |definition| definition.property_list());
    let is_short = is_plain_yield(payload.next()?, result)
        && payload.operands().len() > 0
        && payload.operands().eq(takes.operands(&arguments))
        && has_implied_arguments(op, body)
        && payload.result_range().types().eq(arguments.last().map(|output| output.ty()))
        && payload.regions().len() + payload.successors().len() == 0
        && payload.opaque_properties().is_none()
        && !properties.iter().any(|property| matches!(property.storage(), Storage::Native(_)))
        && name.first().is_some_and(|&first| first.is_ascii_alphabetic() || first == b'_')
        && name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(byte));
    is_short.then_some(payload)
}

fn only_block<'m, 'c>(op: Op<'m, 'c>) -> Option<Block<'m, 'c>> {
    op.regions().next().filter(|region| region.blocks().len() == 1)?.entry()
}

fn has_implied_arguments<'c>(op: Op<'_, 'c>, body: Block<'_, 'c>) -> bool {
    body.arguments().map(Value::ty).eq(op.operand_range().types().map(element_of))
}

fn has_implied_results(op: Op<'_, '_>) -> bool {
    op.result_range().types().eq(outputs(op).types().filter(|ty| ty.isa::<RankedTensorType<'_>>()))
}

pub(super) fn parse_map_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_with_body(p, None, Takes::Inputs)
}

pub(super) fn print_map_op<'m, 'c>(op: MapOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_with_body(*op, p, None, Takes::Inputs);
}

pub(super) fn fits_map_op(op: Op<'_, '_>) -> bool {
    op.operands().len() > 0 && only_block(op).is_some() && has_implied_results(op)
}

pub(super) fn parse_reduce_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_with_body(p, Some("dimensions"), Takes::OutputThenInputs)
}

pub(super) fn print_reduce_op<'m, 'c>(op: ReduceOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_with_body(*op, p, Some(("dimensions", op.dimensions())), Takes::OutputThenInputs);
}

pub(super) use self::fits_map_op as fits_reduce_op;

/// Parses an operation whose body yields its input. As in MLIR, each argument has its operand's location.
fn parse_copying(p: &mut OpParser<'_>, list: &str) -> Result<()> {
    let operands = parse_head(p, Some(list))?;
    let (region, end, arguments) = create_body(p, &operands);
    let mut b = p.builder();
    for (&argument, &operand) in arguments.iter().zip(&operands.values) {
        let location = b.value(operand).location();
        b.module_mut().set_argument_location(argument, location);
    }
    b.set_position(end);
    b.insert(OpState::new(&ops::Yield).operands(arguments.first().copied()));
    p.add_region(region);
    Ok(())
}

pub(super) fn parse_transpose_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_copying(p, "permutation")
}

pub(super) fn print_transpose_op<'m, 'c>(op: TransposeOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_head(*op, p, Some(("permutation", op.permutation())));
}

pub(super) fn fits_transpose_op(op: Op<'_, '_>) -> bool {
    let copies = |body: Block<'_, '_>| {
        body.first().zip(body.arguments().next()).is_some_and(|(first, input)| is_plain_yield(first, input))
    };
    only_block(op).is_some_and(|body| has_implied_arguments(op, body) && copies(body)) && has_implied_results(op)
}

pub(super) fn parse_broadcast_op(p: &mut OpParser<'_>) -> Result<()> {
    parse_copying(p, "dimensions")
}

pub(super) fn print_broadcast_op<'m, 'c>(op: BroadcastOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    print_head(*op, p, Some(("dimensions", op.dimensions())));
}

pub(super) use self::fits_transpose_op as fits_broadcast_op;
