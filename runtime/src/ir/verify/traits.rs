//! What traits ask of the types and the regions of an operation.

use super::fields::quoted;
use crate::builtin::{RankedTensorType, ShapedType, TensorType, VectorType};
use crate::ir::{Block, Op, OpDefinition, Trait};
use crate::{Handle, Result, Ty, bail, ensure};

const ABOUT_TYPES: [Trait; 9] = [
    Trait::Elementwise,
    Trait::SameTypeOperands,
    Trait::SameOperandsAndResultType,
    Trait::SameOperandsShape,
    Trait::SameOperandsAndResultShape,
    Trait::SameOperandsElementType,
    Trait::SameOperandsAndResultElementType,
    Trait::SameOperandsAndResultRank,
    Trait::ResultsBroadcastableShape,
];

impl Op<'_, '_> {
    /// Whether there are operands and results, and all have the same type.
    #[inline]
    pub(in crate::ir) fn has_one_type(self) -> bool {
        let (mut operands, mut results) = (self.operand_range().types(), self.result_range().types());
        operands.len() > 0
            && results.next().is_some_and(|ty| operands.all(|other| other == ty) && results.all(|other| other == ty))
    }
}

#[inline]
pub(super) fn check_types(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    if !ABOUT_TYPES.iter().any(|&listed| definition.has(listed)) || op.has_one_type() {
        return Ok(());
    }
    ABOUT_TYPES.into_iter().rev().filter(|&listed| definition.has(listed)).try_for_each(|listed| check(op, listed))
}

fn check<'c>(op: Op<'_, 'c>, listed: Trait) -> Result<()> {
    let (operands, results) = (op.operand_range().types(), op.result_range().types());
    let all = operands.clone().chain(results.clone());
    if !matches!(listed, Trait::Elementwise | Trait::SameTypeOperands | Trait::ResultsBroadcastableShape) {
        ensure!(operands.len() > 0, "expected 1 or more operands, but found 0");
    }
    match listed {
        Trait::SameTypeOperands => ensure!(agree(operands), "requires all operands to have the same type"),
        Trait::SameOperandsShape => {
            ensure!(Ty::have_compatible_shapes(operands), "requires the same shape for all operands")
        }
        Trait::SameOperandsAndResultShape => {
            ensure!(Ty::have_compatible_shapes(all), "requires the same shape for all operands and results");
        }
        Trait::SameOperandsElementType => {
            ensure!(agree(operands.map(Ty::element_or_self)), "requires the same element type for all operands");
        }
        Trait::SameOperandsAndResultElementType => {
            ensure!(agree(all.map(Ty::element_or_self)), "requires the same element type for all operands and results");
        }
        Trait::SameOperandsAndResultRank => {
            let rank = |ty: Ty<'c>| ty.dyn_cast().and_then(ShapedType::rank);
            ensure!(agree(operands.filter_map(rank)), "operands don't have matching ranks");
            ensure!(agree(all.filter_map(rank)), "result type has different rank than operands");
        }
        Trait::SameOperandsAndResultType => {
            let Some(first) = results.clone().next() else { bail!("expected 1 or more results") };
            let is_alike =
                |ty: Ty<'c>| ty.element_or_self() == first.element_or_self() && Ty::have_compatible_shapes([ty, first]);
            ensure!(all.clone().all(is_alike), "requires the same type for all operands and results");
            let encoding = |ty: Ty<'c>| ty.dyn_cast().and_then(RankedTensorType::encoding);
            ensure!(
                encoding(first).is_none() || agree(all.map(encoding)),
                "requires the same encoding for all operands and results"
            );
        }
        Trait::ResultsBroadcastableShape => check_broadcast(op)?,
        _ => check_elementwise(op)?,
    }
    Ok(())
}

/// MLIR infers the results of such an operation from its first operand, and holds it to that.
#[inline]
pub(super) fn check_result_of_same_type(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    if definition.has(Trait::SameOperandsAndResultType)
        && definition.result_side.variable == 0
        && definition.infer.is_none()
        && let Some(inferred) = op.operand_range().types().next()
    {
        ensure!(
            op.result_range().types().all(|ty| ty == inferred),
            "inferred type(s) {} are incompatible with return type(s) of operation {}",
            quoted(op.results().map(|_| inferred)),
            quoted(op.result_range().types())
        );
    }
    Ok(())
}

fn agree<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|other| other == first))
}

impl<'c> Ty<'c> {
    /// Whether none of some types is shaped, or all are and may have one shape at run time.
    pub fn have_compatible_shapes(types: impl IntoIterator<Item = Self, IntoIter: Clone>) -> bool {
        let shaped = types.into_iter().map(|ty| ty.dyn_cast::<ShapedType<'c>>());
        let is_scalable = |ty: ShapedType<'c>| ty.erase().dyn_cast().is_some_and(VectorType::is_scalable);
        let shapes = shaped.clone().flatten().filter_map(ShapedType::shape);
        let sizes = |dimension| {
            shapes.clone().map(move |shape: &[i64]| shape[dimension]).filter(|&size| size != ShapedType::DYNAMIC)
        };
        agree(shaped.clone().map(|ty| ty.map(is_scalable)))
            && agree(shapes.clone().map(<[i64]>::len))
            && (0..shapes.clone().next().map_or(0, <[i64]>::len)).all(|dimension| agree(sizes(dimension)))
    }
}

fn check_elementwise<'c>(op: Op<'_, 'c>) -> Result<()> {
    let has_lanes = |ty: &Ty<'c>| ty.isa::<VectorType<'c>>() || ty.isa::<TensorType<'c>>();
    let (operands, results) =
        (op.operand_range().types().filter(has_lanes), op.result_range().types().filter(has_lanes));
    match (operands.clone().count(), results.clone().count()) {
        (0, 0) => return Ok(()),
        (0, _) => bail!("if a result is non-scalar, then at least one operand must be non-scalar"),
        (_, 0) => bail!("if an operand is non-scalar, then there must be at least one non-scalar result"),
        (_, count) => {
            ensure!(count == op.results().len(), "if an operand is non-scalar, then all results must be non-scalar")
        }
    }
    let types = operands.chain(results);
    ensure!(
        agree(types.clone().map(|ty| std::ptr::from_ref(ty.kind()))) && Ty::have_compatible_shapes(types),
        "all non-scalar operands/results must have the same shape and base type"
    );
    Ok(())
}

fn check_broadcast<'c>(op: Op<'_, 'c>) -> Result<()> {
    let all = op.operand_range().types().chain(op.result_range().types());
    let has_both = all.clone().any(Handle::isa::<VectorType<'c>>) && all.clone().any(Handle::isa::<TensorType<'c>>);
    ensure!(!has_both, "cannot broadcast vector with tensor");
    let shape = |ty: Ty<'c>| ty.dyn_cast::<RankedTensorType<'c>>().map(RankedTensorType::shape);
    let mut shapes = op.operand_range().types().filter_map(shape);
    let Some(first) = shapes.next() else { return Ok(()) };
    let Some(broadcast) = shapes.try_fold(first.to_vec(), |sizes, other| ShapedType::broadcast(&sizes, other)) else {
        bail!("operands don't have broadcast-compatible shapes");
    };
    let may_agree = |(&a, &b): (&i64, &i64)| a == b || a == ShapedType::DYNAMIC || b == ShapedType::DYNAMIC;
    for result in op.result_range().types().filter_map(shape) {
        let fits = result.len() >= broadcast.len() && result.iter().rev().zip(broadcast.iter().rev()).all(may_agree);
        ensure!(fits, "result type is not broadcast compatible with the broadcasted shapes of the operands");
    }
    Ok(())
}

impl ShapedType<'_> {
    /// The shape that two shapes broadcast to, if there is one. They are aligned at their last sizes.
    pub fn broadcast(a: &[i64], b: &[i64]) -> Option<Vec<i64>> {
        let (longer, shorter) = if a.len() < b.len() { (b, a) } else { (a, b) };
        let mut sizes = longer.to_vec();
        for (size, &other) in sizes.iter_mut().rev().zip(shorter.iter().rev()) {
            *size = match (*size, other) {
                (1, other) | (other, 1) => other,
                (Self::DYNAMIC, other) | (other, Self::DYNAMIC) => {
                    if other > 1 {
                        other
                    } else {
                        Self::DYNAMIC
                    }
                }
                (size, other) => (size == other).then_some(size)?,
            };
        }
        Some(sizes)
    }
}

pub(super) fn check_parent(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    // A parent that is carried as unknown still has its name.
    let is_listed = |parent: Op<'_, '_>| {
        definition.parents.iter().any(|listed| parent.is(listed) || parent.name() == listed.name())
    };
    if op.parent().is_some_and(is_listed) {
        return Ok(());
    }
    let names: Vec<_> = definition.parents.iter().map(|listed| listed.name()).collect();
    bail!("expects parent op {}'{}'", if names.len() > 1 { "to be one of " } else { "" }, names.join(", "))
}

pub(super) fn check_regions(op: Op<'_, '_>, definition: &OpDefinition) -> Result<()> {
    for (index, region) in op.regions().enumerate() {
        let Some(entry) = region.entry() else { continue };
        if definition.has(Trait::SingleBlock) {
            ensure!(region.blocks().len() == 1, "expects region #{index} to have 0 or 1 blocks");
            ensure!(definition.has(Trait::NoTerminator) || entry.first().is_some(), "expects a non-empty block");
        }
        if definition.has(Trait::NoRegionArguments) && entry.arguments().len() > 0 {
            bail!(
                "region {}should have no arguments",
                if op.regions().len() > 1 { format!("#{index} ") } else { String::new() }
            );
        }
    }
    Ok(())
}

pub(super) fn check_terminators(op: Op<'_, '_>, terminator: &OpDefinition) -> Result<()> {
    let mut ends = op.regions().filter_map(|region| region.entry().and_then(Block::last));
    match ends.find(|end| end.name() != terminator.name()) {
        Some(end) => bail!("expects regions to end with '{}', found '{}'", terminator.name(), end.name()),
        None => Ok(()),
    }
}
