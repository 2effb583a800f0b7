//! The builtin types that SPIR-V has, and its own, which are opaque here.

use attrium::builtin::OpaqueType;
use attrium::ir::Value;
use attrium::num::FloatFormat;
use attrium::prelude::*;
use attrium::{Result, ensure};

/// Whether the type is `!spirv.` followed by `start` and anything.
pub(crate) fn is_opaque(ty: Ty<'_>, start: &str) -> bool {
    ty.dyn_cast::<OpaqueType<'_>>()
        .is_some_and(|ty| ty.namespace() == "spirv" && ty.data().starts_with(start.as_bytes()))
}

fn is_integer(ty: Ty<'_>) -> bool {
    matches!(ty.dyn_cast().map(IntegerType::width), Some(8 | 16 | 32 | 64))
}

/// The type of the lanes, if this is a vector of a length that SPIR-V has.
fn lane_type(ty: Ty<'_>) -> Option<Ty<'_>> {
    ty.dyn_cast::<VectorType<'_>>()?;
    matches!(ty.dyn_cast::<ShapedType<'_>>()?.num_elements(), Some(2 | 3 | 4 | 8 | 16)).then(|| ty.element_or_self())
}

/// Whether a constant may have this type.
pub(crate) fn is_spirv_type(ty: Ty<'_>) -> bool {
    use FloatFormat::{BF16, F16, F32, F64};
    let scalar = lane_type(ty).unwrap_or(ty);
    is_integer(scalar)
        || scalar.is_signless_integer(1)
        || matches!(scalar.dyn_cast().map(FloatType::format), Some(F16 | BF16 | F32 | F64))
        || ty.isa::<NoneType<'_>>()
        || is_opaque(ty, "")
}

/// Checks that a value is an integer or a vector of them.
pub(crate) fn check_integers(role: &str, index: usize, value: Value<'_, '_>) -> Result<()> {
    let ty = value.ty();
    ensure!(
        is_integer(lane_type(ty).unwrap_or(ty)) && !ty.dyn_cast().is_some_and(VectorType::is_scalable),
        "{role} #{index} must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of \
         length 2/3/4/8/16, but got '{ty}'"
    );
    Ok(())
}
