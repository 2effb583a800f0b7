//! The types that operands and results may have, and how a cast's two relate.

use attrium::ir::{Op, TypeConstraint};
use attrium::prelude::*;
use attrium::{Result, ensure};

pub(crate) static BOOLS: TypeConstraint = TypeConstraint::new("bool-like", |ty| lane(ty).is_signless_integer(1));
pub(crate) static SIZED_INTEGERS: TypeConstraint =
    TypeConstraint::new("signless-fixed-width-integer-like", |ty| is_sized_integer(lane(ty)));
pub(crate) static INTEGERS: TypeConstraint =
    TypeConstraint::new("signless-integer-like", |ty| is_integer(ty) || is_integer(lane(ty)));
pub(crate) static FLOATS: TypeConstraint =
    TypeConstraint::new("floating-point-like", |ty| ty.isa::<FloatType<'_>>() || lane(ty).isa::<FloatType<'_>>());
pub(crate) static INDICES: TypeConstraint =
    TypeConstraint::new("signless-integer-like or memref of signless-integer", |ty| is_integer(lane_or_cell(ty)));
pub(crate) static BITS: TypeConstraint =
    TypeConstraint::new("signless-integer-or-float-like or memref of signless-integer or float", |ty| {
        is_sized_integer(lane_or_cell(ty)) || lane_or_cell(ty).isa::<FloatType<'_>>()
    });

/// The element of a vector or a tensor, or else the type itself.
#[inline]
fn lane(ty: Ty<'_>) -> Ty<'_> {
    if ty.isa::<VectorType<'_>>() || ty.isa::<TensorType<'_>>() { ty.element_or_self() } else { ty }
}

fn lane_or_cell(ty: Ty<'_>) -> Ty<'_> {
    ty.dyn_cast().map_or_else(|| lane(ty), MemRefType::element_type)
}

#[inline]
fn is_sized_integer(ty: Ty<'_>) -> bool {
    ty.dyn_cast().is_some_and(IntegerType::is_signless)
}

#[inline]
fn is_integer(ty: Ty<'_>) -> bool {
    is_sized_integer(ty) || ty.isa::<IndexType<'_>>()
}

/// The type with `i1` for its elements.
pub(crate) fn bools_like(ty: Ty<'_>) -> Option<Ty<'_>> {
    let bool = ty.context().i1_type();
    ty.dyn_cast::<ShapedType<'_>>().map_or(Some(bool), |shaped| shaped.with_element_type(bool).ok().map(Handle::erase))
}

/// Defines the verifiers of casts, each by what it asks of the two element types.
macro_rules! casts {
    ($($verifier:ident = $relation:expr;)*) => {$(
        pub(crate) fn $verifier(op: Op<'_, '_>) -> Result<()> {
            verify_cast(op, $relation)
        }
    )*};
}

casts! {
    widens = |from, to| to.bit_width() > from.bit_width();
    narrows = |from, to| to.bit_width() < from.bit_width();
    keeps_width = |from, to| to.bit_width() == from.bit_width();
    converts = |_, _| true;
    has_one_index = |from, to| from.isa::<IndexType<'_>>() != to.isa::<IndexType<'_>>();
}

#[inline]
fn verify_cast<'c>(op: Op<'_, 'c>, relation: fn(Ty<'_>, Ty<'_>) -> bool) -> Result<()> {
    let (from, to) = (op.operand(0).ty(), op.result(0).ty());
    let sizes = |ty: Ty<'c>| ty.dyn_cast::<TensorType<'c>>().and_then(|tensor| tensor.shape()).unwrap_or_default();
    let encoding = |ty: Ty<'c>| ty.dyn_cast().and_then(RankedTensorType::encoding);
    ensure!(Ty::have_compatible_shapes([from, to]), "requires the same shape for all operands and results");
    ensure!(sizes(from) == sizes(to), "failed to verify that input and output have the same tensor dimensions");
    ensure!(
        relation(from.element_or_self(), to.element_or_self()) && encoding(from) == encoding(to),
        "operand type '{from}' and result type '{to}' are cast incompatible"
    );
    Ok(())
}
