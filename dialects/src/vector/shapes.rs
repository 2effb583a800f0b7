//! The dimensions of vector types, which may be scalable.

use attrium::ir::{Op, OpParser, Value};
use attrium::prelude::*;
use attrium::{Result, ensure};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Dim {
    pub size: i64,
    pub is_scalable: bool,
}

impl Dim {
    pub const fn fixed(size: i64) -> Self {
        Self { size, is_scalable: false }
    }
}

pub(super) fn dims(ty: VectorType<'_>) -> impl DoubleEndedIterator<Item = Dim> + ExactSizeIterator + Clone {
    ty.shape().iter().zip(ty.scalable_dims()).map(|(&size, &is_scalable)| Dim { size, is_scalable })
}

pub(super) fn vector_of<'c>(dims: impl IntoIterator<Item = Dim>, element: Ty<'c>) -> Result<VectorType<'c>> {
    let (shape, scalable): (Vec<_>, Vec<_>) = dims.into_iter().map(|dim| (dim.size, dim.is_scalable)).unzip();
    VectorType::get_checked(element.context(), &shape, element, &scalable)
}

/// What is left of a vector without its first `count` dimensions: a smaller vector, or an element.
pub(super) fn without_leading(ty: VectorType<'_>, count: usize) -> Result<Ty<'_>> {
    match (ty.shape().get(count..), ty.scalable_dims().get(count..)) {
        (Some(shape @ [_, ..]), Some(scalable)) => {
            VectorType::get_checked(ty.context(), shape, ty.element_type(), scalable).map(Into::into)
        }
        _ => Ok(ty.element_type()),
    }
}

pub(super) fn vector_type<'c>(value: Value<'_, 'c>) -> Result<VectorType<'c>> {
    value.ty().cast()
}

pub(super) fn parse_vector_type<'c>(p: &mut OpParser<'c>) -> Result<VectorType<'c>> {
    let (start, ty) = (p.position(), p.ty()?);
    ty.dyn_cast().ok_or_else(|| p.error("expected a vector type").at(p.span_from(start)))
}

/// The size of the last dimension, which is 1 for a vector of rank 0.
pub(super) fn row_length(ty: VectorType<'_>) -> i64 {
    ty.shape().last().copied().unwrap_or(1)
}

/// The bits that `count` scalars take, unless a data layout around the operation decides that.
pub(super) fn bits_of(op: Op<'_, '_>, scalar: Ty<'_>, count: i64) -> Option<i128> {
    let has_layout =
        || std::iter::successors(op.parent(), |op| op.parent()).any(|op| op.attr("dlti.dl_spec").is_some());
    let width = scalar.bit_width().filter(|_| !(scalar.isa::<IndexType>() && has_layout()))?;
    Some(i128::from(width) * i128::from(count))
}

pub(super) fn verify_type<'c>(what: &str, value: Value<'_, 'c>, wanted: impl Into<Ty<'c>>) -> Result<()> {
    let (given, wanted) = (value.ty(), wanted.into());
    ensure!(given == wanted, "needs {what} of type '{wanted}', but has '{given}'");
    Ok(())
}

/// [`verify_type`] for a vector type, which is made only for the message.
pub(super) fn verify_vector<'c>(
    what: &str,
    value: Value<'_, 'c>,
    wanted: impl Iterator<Item = Dim> + Clone,
    element: Ty<'c>,
) -> Result<()> {
    match value.ty().dyn_cast::<VectorType<'c>>() {
        Some(given) if given.element_type() == element && dims(given).eq(wanted.clone()) => Ok(()),
        _ => verify_type(what, value, vector_of(wanted, element)?),
    }
}

/// Whether no dimension is the result of a map more than once.
pub(super) fn has_distinct_dims(map: AffineMapAttr<'_>) -> bool {
    let positions = map.results().iter().filter_map(|result| result.as_dim());
    positions.clone().is_sorted_by(|left, right| left < right) || {
        let mut positions: Vec<_> = positions.collect();
        positions.sort_unstable();
        positions.is_sorted_by(|left, right| left < right)
    }
}
