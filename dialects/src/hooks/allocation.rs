//! The operands that an allocation of a memref needs.

use attrium::builtin::StridedLayoutAttr;
use attrium::ir::{Value, ValueRange};
use attrium::prelude::*;
use attrium::{Result, ensure};

use super::shapes::{DYNAMIC, dynamic_count, verify_dynamic_sizes};

pub(crate) fn verify_allocation(
    memref: Value<'_, '_>,
    sizes: ValueRange<'_, '_>,
    symbols: ValueRange<'_, '_>,
) -> Result<()> {
    let ty: MemRefType<'_> = memref.ty().cast()?;
    verify_dynamic_sizes(sizes, ty.shape())?;
    if let Some(wanted) = symbol_count(ty) {
        ensure!(symbols.len() == wanted, "needs {wanted} symbols for its layout, but has {}", symbols.len());
    }
    Ok(())
}

/// It is not known for a dialect's layout that has no map.
fn symbol_count(ty: MemRefType<'_>) -> Option<usize> {
    let Some(layout) = ty.layout() else { return Some(0) };
    match layout.dyn_cast::<StridedLayoutAttr<'_>>() {
        Some(strided) => Some(dynamic_count(strided.strides()) + usize::from(strided.offset() == DYNAMIC)),
        None => ty.layout_map().map(|map| map.num_symbols()),
    }
}
