//! Matrix products and other contractions.

use attrium::ir::{Block, Op, OpDefinition, Trait, Value};
use attrium::{Result, bail, ensure};
use attrium_arith::ops as arith;

use crate::complex::ops as complex;
use crate::linalg::maps::{each_map, indexing_maps, picks_loops, preset_maps_of};
use crate::linalg::operands::{inputs, outputs};
use crate::linalg::{ContractOp, ops};

/// Each way to multiply, with the way to add that goes with it.
static RINGS: [[&OpDefinition; 2]; 4] = [
    [&arith::MulF, &arith::AddF],
    [&arith::MulI, &arith::AddI],
    [&arith::AndI, &arith::OrI],
    [&complex::Mul, &complex::Add],
];

pub(crate) fn verify_contraction_op_interface(op: Op<'_, '_>) -> Result<()> {
    ensure!(inputs(op).len() == 2 && outputs(op).len() == 1, "needs two inputs and one output");
    let mut maps = indexing_maps(op).into_iter().flat_map(each_map);
    ensure!(maps.all(picks_loops), "must index each operand by different loops");
    let body = op.regions().next().and_then(|region| region.entry());
    ensure!(body.and_then(multiplies_and_adds).is_some(), "must add the product of its inputs to its output");
    Ok(())
}

fn multiplies_and_adds(body: Block<'_, '_>) -> Option<()> {
    let length = body.ops().count();
    let argument = |index| body.arguments().nth(index);
    let sum = source(body.last()?.operands().next()?, length)?.defining_op()?;
    let [first, second] = sources(sum, length)?;
    let product = if first == argument(2)? { second } else { Some(first).filter(|_| Some(second) == argument(2))? };
    let product = product.defining_op()?;
    let (factors, left, right) = (sources(product, length)?, argument(0)?, argument(1)?);
    let is_ring = RINGS.iter().any(|[multiply, add]| product.is(multiply) && sum.is(add));
    (is_ring && (factors == [left, right] || factors == [right, left])).then_some(())
}

/// What a value is made from by conversions and other pure functions of one operand. There may be a cycle of
/// them in a body that is yet to be verified, so no more than `limit` are followed.
fn source<'m, 'c>(value: Value<'m, 'c>, limit: usize) -> Option<Value<'m, 'c>> {
    let before = |value: &Value<'m, 'c>| {
        value.defining_op().filter(|op| op.operands().len() == 1 && op.has(Trait::Pure))?.operands().next()
    };
    std::iter::successors(Some(value), before).take(limit).last()
}

fn sources<'m, 'c>(op: Op<'m, 'c>, limit: usize) -> Option<[Value<'m, 'c>; 2]> {
    let operands = Some(op.operand_range()).filter(|operands| operands.len() == 2)?;
    Some([source(operands.get(0)?, limit)?, source(operands.get(1)?, limit)?])
}

pub(crate) fn verify_contract_op(op: ContractOp<'_, '_>) -> Result<()> {
    let loops = each_map(op.indexing_maps()).map(|map| map.num_dims()).max().unwrap_or(0);
    let mut users = vec![[false; 3]; loops];
    for (operand, map) in each_map(op.indexing_maps()).take(3).enumerate() {
        map.results().iter().filter_map(|index| index.as_dim()).for_each(|dim| users[dim][operand] = true);
    }
    for (dim, &[left, right, output]) in users.iter().enumerate() {
        ensure!(output || (left && right), "has a loop d{dim} that indexes neither both inputs nor the output");
    }
    ensure!(users.contains(&[true, true, false]), "needs a loop to sum over, which indexes just both inputs");
    Ok(())
}

/// The loops that may index each operand of a batched product, whose loops are batch, row, column and sum.
const BATCHED_INPUTS: [&[&[usize]]; 2] =
    [&[&[0, 1, 3], &[0, 3, 1], &[0, 3], &[1, 3], &[3]], &[&[0, 3, 2], &[0, 2, 3], &[0, 3], &[3, 2], &[3]]];
/// The same for a plain product, whose loops are row, column and sum.
const PLAIN_INPUTS: [&[&[usize]]; 2] = [&[&[0, 2], &[2, 0], &[2]], &[&[2, 1], &[1, 2], &[2]]];

/// Checks that maps of one's own only transpose or broadcast the inputs.
pub(crate) fn verify_matmul_op(op: Op<'_, '_>) -> Result<()> {
    let (Some(maps), Some(preset)) = (indexing_maps(op), preset_maps_of(op)) else { return Ok(()) };
    if maps == preset {
        return Ok(());
    }
    let is_batched = !op.is(&ops::Matmul);
    for (input, (map, allowed)) in
        each_map(maps).zip(if is_batched { BATCHED_INPUTS } else { PLAIN_INPUTS }).enumerate()
    {
        let loops = map.results().iter().map(|index| index.as_dim());
        if !allowed.iter().any(|allowed| loops.clone().eq(allowed.iter().copied().map(Some))) {
            bail!("can transpose or broadcast input #{input}, but not index it by {map}");
        }
    }
    if let (true, Some(found), Some(wanted)) = (is_batched, each_map(maps).nth(2), each_map(preset).nth(2)) {
        ensure!(found.results() == wanted.results(), "must index its output by {wanted}, not by {found}");
    }
    Ok(())
}

pub(crate) use self::{verify_matmul_op as verify_batch_matmul_op, verify_matmul_op as verify_batch_reduce_matmul_op};
