//! What all structured operations must satisfy, and the operations within them.

use attrium::builtin::{AffineOp, UnrankedMemRefType};
use attrium::ir::Op;
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use crate::hooks::DYNAMIC;
use crate::linalg::maps::{each_map, indexing_maps, loop_count, picks_loops};
use crate::linalg::named::{Formula, describe};
use crate::linalg::operands::{element_of, inputs, outputs, rank_of, sizes_of};
use crate::linalg::{ElementwiseKind, IndexOp, YieldOp};

fn is_tensor(ty: Ty<'_>) -> bool {
    ty.isa::<TensorType<'_>>()
}

fn is_memref(ty: Ty<'_>) -> bool {
    ty.isa::<MemRefType<'_>>() || ty.isa::<UnrankedMemRefType<'_>>()
}

pub(crate) fn verify_destination_style_op_interface(op: Op<'_, '_>) -> Result<()> {
    let types = outputs(op).types();
    if let Some(other) = types.clone().find(|&ty| !is_tensor(ty) && !is_memref(ty)) {
        bail!("can write only to a tensor or a memref, not to {other}");
    }
    let tensors = types.filter(|&ty| is_tensor(ty));
    let (wanted, found) = (tensors.clone().count(), op.results().len());
    ensure!(wanted == found, "needs a result for each tensor among its outputs: {wanted}, not {found}");
    for (output, result) in tensors.zip(op.result_range().types()) {
        ensure!(output == result, "has a result of type {result} for an output of type {output}");
    }
    Ok(())
}

pub(crate) fn verify_structured(op: Op<'_, '_>) -> Result<()> {
    let types = op.operand_range().types();
    ensure!(
        types.len() == 0 || types.clone().any(is_tensor) != types.clone().any(is_memref),
        "must work either on tensors or on memrefs"
    );
    if let Some(wanted) = op.definition().and_then(describe).and_then(|(formula, _)| pointwise_operands(formula)) {
        ensure!(types.len() == wanted, "needs {wanted} operands, not {}", types.len());
    }
    if let Some(maps) = indexing_maps(op) {
        verify_maps(op, maps)?;
    }
    let Some(body) = op.regions().next().and_then(|region| region.entry()) else { bail!("needs a body") };
    let found = body.arguments().len();
    ensure!(found == types.len(), "needs a block argument for each of its {} operands, but has {found}", types.len());
    for (index, (argument, wanted)) in body.arguments().zip(types.map(element_of)).enumerate() {
        ensure!(argument.ty() == wanted, "needs block argument #{index} to be {wanted}, not {}", argument.ty());
    }
    Ok(())
}

/// How many operands an operation has, if its maps do not say.
fn pointwise_operands(formula: Formula) -> Option<usize> {
    use ElementwiseKind::{Add, Div, DivUnsigned, MaxSigned, MinSigned, Mul, Powf, Select, Sub};

    match formula {
        Formula::Apply(Select) => Some(4),
        Formula::Apply(Add | Sub | Mul | Div | DivUnsigned | MaxSigned | MinSigned | Powf) => Some(3),
        Formula::Apply(_) | Formula::Convert => Some(2),
        _ => None,
    }
}

fn verify_maps<'c>(op: Op<'_, 'c>, maps: ArrayAttr<'c>) -> Result<()> {
    let (operands, loops) = (op.operands().len(), loop_count(op));
    ensure!(
        maps.len() == operands && each_map(maps).count() == operands,
        "needs an indexing map for each of its {operands} operands"
    );
    let accesses = || each_map(maps).zip(op.operand_range().types()).enumerate();
    for (operand, (map, ty)) in accesses() {
        let (dims, indices, rank) = (map.num_dims(), map.results().len(), rank_of(ty));
        ensure!(map.num_symbols() == 0, "has symbols in indexing map #{operand}");
        ensure!(dims == loops, "has {loops} loops, but indexing map #{operand} takes {dims}");
        ensure!(indices == rank, "indexes operand #{operand}, of rank {rank}, with {indices} indices");
    }

    // A loop runs over the first dimension that it alone indexes.
    let mut extents = vec![None; loops];
    for (_, (map, ty)) in accesses() {
        for (index, &size) in map.results().iter().zip(sizes_of(ty)) {
            if let Some(extent) = index.as_dim().and_then(|dim| extents.get_mut(dim)) {
                extent.get_or_insert(size);
            }
        }
    }
    if let Some(unbounded) = extents.iter().position(Option::is_none) {
        bail!("has no bound for loop d{unbounded}, which is not by itself an index of any operand");
    }
    if extents.contains(&Some(DYNAMIC)) {
        return Ok(());
    }

    let (first, last): (Vec<_>, Vec<_>) = extents.into_iter().flatten().map(|extent| (0, extent - 1)).unzip();
    for (operand, (map, ty)) in accesses() {
        let sized = map.results().iter().zip(sizes_of(ty)).enumerate().filter(|(_, (_, size))| **size > 0);
        for (dimension, (index, &size)) in sized {
            let Some((start, end)) = index.evaluate(&first, &[]).zip(index.evaluate(&last, &[])) else { continue };
            ensure!(start.min(end) >= 0, "reads before the start of dimension {dimension} of operand #{operand}");
            let reach = start.max(end).saturating_add(1);
            ensure!(
                reach == size || (reach < size && index.as_dim().is_none()),
                "has loops that cover {reach} elements of dimension {dimension} of operand #{operand}, which has {size}"
            );
        }
    }
    Ok(())
}

pub(crate) fn verify_fill_op_interface(op: Op<'_, '_>) -> Result<()> {
    let (inputs, outputs) = (inputs(op), outputs(op));
    let (Some(value), Some(output), 2) = (inputs.first(), outputs.first(), op.operands().len()) else {
        bail!("needs one input and one output");
    };
    let wanted = element_of(output.ty());
    ensure!(value.ty() == wanted, "needs a value of type {wanted} to fill with, not {}", value.ty());
    Ok(())
}

pub(crate) fn verify_convolution_op_interface(op: Op<'_, '_>) -> Result<()> {
    ensure!(inputs(op).len() >= 2 && outputs(op).len() == 1, "needs an image, a filter and one output");
    let mut maps = indexing_maps(op).into_iter().flat_map(each_map);
    let is_scaled_loop = |term: AffineExpr<'_>| match term.operands_of(AffineOp::Mul) {
        Some((dim, factor)) => dim.as_dim().is_some() && factor.as_constant().is_some(),
        None => term.as_dim().is_some(),
    };
    let is_window = |index: &AffineExpr<'_>| match index.operands_of(AffineOp::Add) {
        Some((step, offset)) => is_scaled_loop(step) && is_scaled_loop(offset),
        None => index.as_dim().is_some(),
    };
    ensure!(
        maps.next().is_none_or(|image| image.results().iter().all(is_window)),
        "must index its image by loops and by sliding windows"
    );
    ensure!(maps.all(picks_loops), "must index its filter and its output by different loops");
    let strides = op.attr_of::<DenseElementsAttr<'_>>("strides").and_then(DenseElementsAttr::values::<i64>);
    let is_strided = op.properties().any(|(name, _)| name == "strides");
    ensure!(!is_strided || strides.into_iter().flatten().all(|stride| stride != 0), "has a stride of 0");
    Ok(())
}

/// The structured operation whose body holds `op`. There is none to check against if it is carried as unknown.
fn enclosing<'m, 'c>(op: Op<'m, 'c>) -> Result<Option<Op<'m, 'c>>> {
    match op.parent().filter(|parent| parent.dialect_name() == "linalg") {
        Some(parent) => Ok(parent.definition().map(|_| parent)),
        None => bail!("must be directly in a structured operation of `linalg`"),
    }
}

pub(crate) fn verify_yield_op(op: YieldOp<'_, '_>) -> Result<()> {
    let Some(outputs) = enclosing(*op)?.map(outputs) else { return Ok(()) };
    let (found, wanted) = (op.values().len(), outputs.len());
    ensure!(found == wanted, "yields {found} values for {wanted} outputs");
    for (found, wanted) in op.values().types().zip(outputs.types().map(element_of)) {
        ensure!(found == wanted, "yields {found} for an output that holds {wanted}");
    }
    Ok(())
}

pub(crate) fn verify_index_op(op: IndexOp<'_, '_>) -> Result<()> {
    let Some(loops) = enclosing(*op)?.map(loop_count) else { return Ok(()) };
    ensure!(usize::try_from(op.dim()).is_ok_and(|dim| dim < loops), "asks for loop {} of {loops}", op.dim());
    Ok(())
}
