//! The result type of the tests of floats.

use attrium::prelude::*;

/// The type with `i1` for its elements.
pub(super) fn i1_same_shape(ty: Ty<'_>) -> Option<Ty<'_>> {
    let bool = ty.context().i1_type();
    ty.dyn_cast::<ShapedType<'_>>().map_or(Some(bool), |shaped| shaped.with_element_type(bool).ok().map(Handle::erase))
}
