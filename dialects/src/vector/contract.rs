//! Contractions and outer products.

use attrium::ir::{OpParser, OpPrinter, Value};
use attrium::prelude::*;
use attrium::{Result, bail, ensure};

use super::reduce::verify_kind;
use super::shapes::{Dim, dims, has_distinct_dims, parse_vector_type, vector_of, vector_type, verify_type};
use super::{CombiningKind, CombiningKindAttr, ContractionOp, IteratorType, IteratorTypeAttr, OuterProductOp};
use crate::hooks::{ShapeText, shape_of};

pub(super) fn parse_contract_op<'c>(p: &mut OpParser<'c>) -> Result<()> {
    let (start, leading) = (p.position(), p.attr()?);
    let span = p.span_from(start);
    let Some(leading) = leading.dyn_cast::<DictionaryAttr<'c>>() else {
        return Err(p.error("expected a dictionary with 'indexing_maps' and 'iterator_types'").at(span));
    };
    let operands = p.operands()?;
    p.attr_dict()?;
    for NamedAttr { name, value } in leading {
        ensure!(!name.as_str().is_some_and(|name| p.has_listed_attr(name)), "gives {name} twice");
        let name = name.value();
        let is_iterators = name == "iterator_types";
        p.set_attr(
            name,
            if is_iterators { named_iterators(value).map_err(|error| error.at(span.clone()))? } else { value },
        );
    }
    let lhs = p.colon_type()?;
    let rhs = p.expect(",").and_then(|()| p.ty())?;
    let result = p.expect("into").and_then(|()| p.ty())?;
    p.add_result(result);
    p.add_operands(&operands, &[lhs, rhs, result])
}

/// The iterator types that a list of strings names.
fn named_iterators<'c>(names: Attr<'c>) -> Result<Attr<'c>> {
    let ctx = names.context();
    let iterator = |name: Attr<'c>| match name.dyn_cast().and_then(StringAttr::as_str) {
        Some("parallel") => Ok(IteratorTypeAttr::get(ctx, IteratorType::Parallel).into()),
        Some("reduction") => Ok(IteratorTypeAttr::get(ctx, IteratorType::Reduction).into()),
        _ => bail!("expected \"parallel\" or \"reduction\" as an iterator type, but found {name}"),
    };
    let iterators: Vec<_> = names.cast::<ArrayAttr<'c>>()?.iter().map(iterator).collect::<Result<_>>()?;
    Ok(ArrayAttr::get(ctx, &iterators).into())
}

fn iterators(op: ContractionOp<'_, '_>) -> impl Iterator<Item = IteratorType> {
    op.iterator_types().iter().filter_map(|iterator| iterator.dyn_cast().map(IteratorTypeAttr::value))
}

pub(super) fn print_contract_op<'m, 'c>(op: ContractionOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" {indexing_maps = ").attr(op.indexing_maps());
    p.text(", iterator_types = [").list(iterators(op), |p, iterator| p.string(iterator.keyword()));
    p.text("], kind = ").attr(CombiningKindAttr::get(op.context(), op.kind())).text("} ");
    p.operands(op.operand_range()).attr_dict(*op, &["indexing_maps", "iterator_types", "kind"]);
    p.text(" : ").types_of([op.lhs(), op.rhs()]).text(" into ").ty(op.result().ty());
}

/// One loop of a contraction, with its extent in each factor that it runs over.
#[derive(Clone, Copy)]
struct Loop {
    iterator: IteratorType,
    lhs: Option<Dim>,
    rhs: Option<Dim>,
}

impl Loop {
    fn is_contracted(self) -> bool {
        self.iterator == IteratorType::Reduction && self.lhs.is_some() && self.rhs.is_some()
    }
}

/// The loop that runs over each dimension of one operand.
fn loops_of<'c>(
    op: ContractionOp<'_, 'c>,
    index: usize,
    operand: Value<'_, 'c>,
) -> Result<impl Iterator<Item = usize>> {
    let Some(map) = op.indexing_maps().iter().nth(index).and_then(|map| map.dyn_cast::<AffineMapAttr<'c>>()) else {
        bail!("needs an affine map for each of its three operands");
    };
    let (count, rank) =
        (op.iterator_types().len(), operand.ty().dyn_cast().map(VectorType::shape).map_or(0, <[_]>::len));
    ensure!(
        map.num_dims() == count && map.num_symbols() == 0 && map.results().len() == rank,
        "needs map {index} to have {count} dimensions, no symbols and {rank} results"
    );
    let loops = map.results().iter().map(|result| result.as_dim());
    ensure!(
        loops.clone().all(|it| it.is_some()) && has_distinct_dims(map),
        "needs each result of map {index} to be a different dimension"
    );
    Ok(loops.flatten())
}

fn loops(op: ContractionOp<'_, '_>) -> Result<Vec<Loop>> {
    let mut loops: Vec<_> = iterators(op).map(|iterator| Loop { iterator, lhs: None, rhs: None }).collect();
    for (position, dim) in loops_of(op, 0, op.lhs())?.zip(dims(vector_type(op.lhs())?)) {
        loops[position].lhs = Some(dim);
    }
    for (position, dim) in loops_of(op, 1, op.rhs())?.zip(dims(vector_type(op.rhs())?)) {
        loops[position].rhs = Some(dim);
    }
    Ok(loops)
}

/// The extent of each loop, which is the shape of a mask for the operation.
pub(super) fn iteration_space(op: ContractionOp<'_, '_>) -> Result<Vec<Dim>> {
    Ok(loops(op)?.into_iter().filter_map(|it| it.rhs.or(it.lhs)).collect())
}

pub(super) fn verify_contract_op(op: ContractionOp<'_, '_>) -> Result<()> {
    let element = op.lhs().ty().element_or_self();
    ensure!(element.dyn_cast().is_none_or(IntegerType::is_signless), "needs signless integers, but has '{element}'");
    ensure!(op.indexing_maps().len() == 3, "needs an affine map for each of its three operands");
    let (loops, kept) = (loops(op)?, loops_of(op, 2, op.acc())?);
    ensure!(loops.iter().any(|it| it.is_contracted()), "needs a reduction over a dimension of both factors");
    for (position, it) in loops.iter().enumerate() {
        if let (Some(Dim { size: lhs, .. }), Some(Dim { size: rhs, .. })) = (it.lhs, it.rhs) {
            ensure!(lhs == rhs, "has sizes {lhs} and {rhs} for dimension {position}");
        }
    }
    verify_type("an accumulator", op.acc(), op.result().ty())?;
    let is_scalar = loops.iter().all(|it| it.is_contracted() || it.lhs.or(it.rhs).is_none());
    if is_scalar {
        ensure!(!op.result().ty().isa::<VectorType>(), "reduces all dimensions, and so needs a scalar result");
    } else {
        ensure!(loops.iter().all(|it| it.lhs.or(it.rhs).is_some()), "has a dimension that neither factor has");
        let extent = |position: usize| loops[position].lhs.or(loops[position].rhs).map(|dim| dim.size);
        let wanted: Vec<_> = kept.filter_map(extent).collect();
        let given = op.result().ty().dyn_cast().map(VectorType::shape);
        ensure!(given == Some(&wanted[..]), "needs a vector result of shape {}", ShapeText(&wanted));
    }
    verify_kind(op.kind(), op.result().ty().element_or_self())
}

/// The type that the custom form gives the product of two factors.
fn outer_product_type<'c>(lhs: VectorType<'c>, rhs: Ty<'c>) -> Result<VectorType<'c>> {
    vector_of(dims(lhs).chain(rhs.dyn_cast().into_iter().flat_map(dims)), lhs.element_type())
}

pub(super) fn parse_outerproduct_op(p: &mut OpParser<'_>) -> Result<()> {
    let operands = p.operands()?;
    p.attr_dict()?;
    let lhs = p.expect(":").and_then(|()| parse_vector_type(p))?;
    let rhs = p.expect(",").and_then(|()| p.ty())?;
    let result = outer_product_type(lhs, rhs)?;
    p.add_result(result);
    p.add_operands(&operands, &[lhs.into(), rhs, result.into()][..operands.len().clamp(2, 3)])
}

pub(super) fn print_outerproduct_op<'m, 'c>(op: OuterProductOp<'m, 'c>, p: &mut OpPrinter<'m, 'c>) {
    p.text(" ").operands(op.operand_range());
    if op.acc().is_some() {
        p.attr_dict(*op, &[]);
    }
    p.text(" : ").types_of([op.lhs(), op.rhs()]);
}

/// The custom form has attributes only after an accumulator, and never the type of the result.
pub(super) fn fits_outerproduct_op(op: OuterProductOp<'_, '_>) -> bool {
    let implied = vector_type(op.lhs()).and_then(|lhs| outer_product_type(lhs, op.rhs().ty()));
    (op.acc().is_some() || op.kind() == CombiningKind::Add && op.discardable_attrs().is_empty())
        && implied.ok() == op.result().ty().dyn_cast()
}

pub(super) fn verify_outerproduct_op(op: OuterProductOp<'_, '_>) -> Result<()> {
    let (lhs, rhs) = (vector_type(op.lhs())?, op.rhs().ty().dyn_cast::<VectorType<'_>>());
    ensure!(lhs.shape().len() == 1 && rhs.is_none_or(|rhs| rhs.shape().len() == 1), "needs vectors of rank 1");
    let is_supported = !lhs.is_scalable() || rhs.is_none_or(VectorType::is_scalable);
    ensure!(is_supported, "needs its second vector to be scalable if its first is");
    let wanted = [lhs.shape(), rhs.map(VectorType::shape).unwrap_or_default()].concat();
    ensure!(shape_of(op.result()) == wanted, "needs a result of shape {}", ShapeText(&wanted));
    op.acc().map_or(Ok(()), |acc| verify_type("an accumulator", acc, op.result().ty()))?;
    verify_kind(op.kind(), lhs.element_type())
}
