//! Arithmetic on constants that treats scalars, splats and dense elements alike.

use super::budget::{LARGEST_FROM_SPARSE, SMALL, dense_size};
use crate::builtin::{DenseElementsAttr, Element, FloatAttr, FloatType, IntegerAttr, ShapedType, SparseElementsAttr};
use crate::num::{Float, FloatFormat, Int};
use crate::{Attr, Handle, Limits, Ty};

mod sealed {
    use super::{Attr, Limits, Ty};

    pub trait Scalar: Sized {
        fn from_attr(attr: Attr<'_>) -> Option<Self>;

        fn to_attr<'c>(&self, ty: Ty<'c>) -> Option<Attr<'c>>;

        /// Whether a parser with these limits would take the value back.
        fn is_within(&self, _limits: &Limits) -> bool {
            true
        }
    }
}

/// A scalar, or one element of a vector or tensor: [`Int`], [`Float`] or `bool`.
///
/// ```
/// use attrium::{ir::fold::Lane, num::Int};
///
/// let ctx = attrium::Context::new();
/// assert_eq!(Int::of(ctx.parse_attr("dense<7> : vector<4xi8>")?), Some(Int::from_i64(8, 7)));
/// assert_eq!(Int::format_of(ctx.parse_type("index")?), Some(64));
/// # Ok::<(), attrium::Error>(())
/// ```
pub trait Lane: sealed::Scalar + for<'c> Element<'c> {
    /// What tells the types of such lanes apart: a width, or a [`FloatFormat`].
    type Format: Copy;

    /// The format of a scalar type, if its values are such lanes.
    fn format_of(ty: Ty<'_>) -> Option<Self::Format>;

    /// The value of a scalar or a splat.
    #[inline]
    fn of(attr: Attr<'_>) -> Option<Self> {
        Self::from_attr(attr).or_else(|| attr.dyn_cast::<DenseElementsAttr<'_>>()?.splat_value())
    }
}

impl Lane for Int {
    type Format = u32;

    #[inline]
    fn format_of(ty: Ty<'_>) -> Option<u32> {
        ty.bit_width().filter(|_| !ty.isa::<FloatType<'_>>())
    }
}

impl sealed::Scalar for Int {
    #[inline]
    fn from_attr(attr: Attr<'_>) -> Option<Self> {
        attr.dyn_cast().map(IntegerAttr::value)
    }

    #[inline]
    fn to_attr<'c>(&self, ty: Ty<'c>) -> Option<Attr<'c>> {
        IntegerAttr::from_int_checked(ty.context(), ty, self).ok().map(Handle::erase)
    }

    #[inline]
    fn is_within(&self, limits: &Limits) -> bool {
        self.width() <= 64 || limits.has_digits_for(self.signed_bits())
    }
}

impl Lane for Float {
    type Format = FloatFormat;

    #[inline]
    fn format_of(ty: Ty<'_>) -> Option<FloatFormat> {
        ty.dyn_cast().map(FloatType::format)
    }
}

impl sealed::Scalar for Float {
    #[inline]
    fn from_attr(attr: Attr<'_>) -> Option<Self> {
        attr.dyn_cast().map(FloatAttr::value)
    }

    #[inline]
    fn to_attr<'c>(&self, ty: Ty<'c>) -> Option<Attr<'c>> {
        (Self::format_of(ty)? == self.format()).then(|| FloatAttr::from_float(ty.context(), *self).erase())
    }
}

impl Lane for bool {
    type Format = ();

    #[inline]
    fn format_of(ty: Ty<'_>) -> Option<()> {
        (Int::format_of(ty)? == 1).then_some(())
    }
}

impl sealed::Scalar for bool {
    #[inline]
    fn from_attr(attr: Attr<'_>) -> Option<Self> {
        Int::from_attr(attr).filter(|bit| bit.width() == 1).map(|bit| !bit.is_zero())
    }

    #[inline]
    fn to_attr<'c>(&self, ty: Ty<'c>) -> Option<Attr<'c>> {
        Int::from(*self).to_attr(ty)
    }
}

/// The constant of a scalar, vector or tensor type whose lanes all have one value.
///
/// There is none if the shape is dynamic, the value is not of the element type, or it has more
/// digits than [`Limits::digits`].
///
/// ```
/// use attrium::ir::fold::splat;
///
/// let ctx = attrium::Context::new();
/// assert_eq!(splat(ctx.parse_type("vector<2xi1>")?, true), Some(ctx.parse_attr("dense<true> : vector<2xi1>")?));
/// assert_eq!(splat(ctx.parse_type("tensor<?xi1>")?, true), None);
/// # Ok::<(), attrium::Error>(())
/// ```
#[inline]
pub fn splat<'c>(ty: Ty<'c>, value: impl Lane) -> Option<Attr<'c>> {
    if !value.is_within(ty.context().limits()) {
        None
    } else if ty.isa::<ShapedType<'c>>() {
        DenseElementsAttr::splat(ty.context(), ty, value).ok().map(Handle::erase)
    } else {
        value.to_attr(ty)
    }
}

/// Computes a constant of type `ty` from another, lane by lane. A splat takes one call.
///
/// There is none if the lanes are not `T`s, `lane` refuses one, or the results do not fit `ty`.
///
/// ```
/// use attrium::{ir::fold::map_lanes, num::Int};
///
/// let ctx = attrium::Context::new();
/// let sizes = ctx.parse_attr("dense<[0, 3]> : vector<2xi8>")?;
/// let empty = map_lanes(sizes, ctx.parse_type("vector<2xi1>")?, |size: &Int| Some(size.is_zero()));
/// assert_eq!(empty, Some(ctx.parse_attr("dense<[true, false]> : vector<2xi1>")?));
/// # Ok::<(), attrium::Error>(())
/// ```
#[inline]
pub fn map_lanes<'c, T: Lane, U: Lane>(
    operand: Attr<'c>,
    ty: Ty<'c>,
    mut lane: impl FnMut(&T) -> Option<U>,
) -> Option<Attr<'c>> {
    match T::of(operand) {
        Some(value) => splat(ty, lane(&value)?),
        None => collect(ty, &mut dense(operand)?.values()?.map(|value| lane(&value))),
    }
}

/// Computes a constant of type `ty` from two of one type, lane by lane. Two splats take one call.
///
/// There is none if the lanes are not `T`s, `lane` refuses a pair, or the results do not fit `ty`.
///
/// ```
/// use attrium::{ir::fold::zip_lanes, num::Int};
///
/// let ctx = attrium::Context::new();
/// let ty = ctx.parse_type("vector<2xi8>")?;
/// let (sixes, some) = (ctx.parse_attr("dense<6> : vector<2xi8>")?, ctx.parse_attr("dense<[0, 12]> : vector<2xi8>")?);
/// assert_eq!(zip_lanes(some, sixes, ty, Int::checked_signed_div), Some(ctx.parse_attr("dense<[0, 2]> : vector<2xi8>")?));
/// assert_eq!(zip_lanes(sixes, some, ty, Int::checked_signed_div), None);
/// # Ok::<(), attrium::Error>(())
/// ```
#[inline]
pub fn zip_lanes<'c, T: Lane, U: Lane>(
    lhs: Attr<'c>,
    rhs: Attr<'c>,
    ty: Ty<'c>,
    mut lane: impl FnMut(&T, &T) -> Option<U>,
) -> Option<Attr<'c>> {
    if lhs.ty()? != rhs.ty()? || is_too_wide(lhs.ty()?) {
        return None;
    }
    match (T::of(lhs), T::of(rhs)) {
        (Some(a), Some(b)) => splat(ty, lane(&a, &b)?),
        _ => collect(ty, &mut dense(lhs)?.values()?.zip(dense(rhs)?.values()?).map(|(a, b)| lane(&a, &b))),
    }
}

/// At such a width even small operands, read as unsigned, take long to multiply or divide.
#[inline]
fn is_too_wide(ty: Ty<'_>) -> bool {
    let lane = ty.dyn_cast::<ShapedType<'_>>().map_or(ty, ShapedType::element_type);
    lane.bit_width().is_some_and(|width| !ty.context().limits().has_digits_for(width))
}

fn dense(attr: Attr<'_>) -> Option<DenseElementsAttr<'_>> {
    attr.dyn_cast().or_else(|| {
        let sparse = attr.dyn_cast::<SparseElementsAttr<'_>>()?;
        (dense_size(sparse.ty())? <= LARGEST_FROM_SPARSE).then(|| sparse.to_dense().ok())?
    })
}

/// A refusal ends the lanes early, and too few of them make no attribute.
fn collect<'c, U: Lane>(ty: Ty<'c>, lanes: &mut dyn Iterator<Item = Option<U>>) -> Option<Attr<'c>> {
    let context = ty.context();
    if dense_size(ty.dyn_cast()?)? > context.limits().expanded_bytes.max(SMALL) {
        return None;
    }
    DenseElementsAttr::from_values(context, ty, lanes.map_while(|lane| lane)).ok().map(Handle::erase)
}
