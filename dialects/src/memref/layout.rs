//! What the checks need to know of a memref's layout and memory space.

use attrium::builtin::{StridedLayoutAttr, UnrankedMemRefType};
use attrium::ir::Value;
use attrium::prelude::*;
use attrium::{Error, Result, ensure};

pub(super) fn memref_of<'c>(value: Value<'_, 'c>) -> Result<MemRefType<'c>> {
    value.ty().cast()
}

/// Whether the layout is the default one, however it is written.
pub(super) fn has_identity_layout(ty: MemRefType<'_>) -> bool {
    ty.layout().is_none() || ty.layout_map().is_some_and(AffineMapAttr::is_identity)
}

/// An unranked memref has no layout, and passes.
pub(super) fn verify_identity_layout(value: Value<'_, '_>) -> Result<()> {
    let ty = value.ty();
    ensure!(ty.dyn_cast().is_none_or(has_identity_layout), "needs the identity layout, which '{ty}' does not have");
    Ok(())
}

pub(super) fn strides_of(ty: MemRefType<'_>) -> Result<StridedLayoutAttr<'_>> {
    ty.strided_layout()
        .ok_or_else(|| Error::new(format_args!("needs a layout with strides, which '{ty}' does not have")))
}

fn memory_space(ty: Ty<'_>) -> Option<Attr<'_>> {
    match ty.dyn_cast::<MemRefType<'_>>() {
        Some(ranked) => ranked.memory_space(),
        None => ty.dyn_cast::<UnrankedMemRefType<'_>>()?.memory_space(),
    }
}

pub(super) fn verify_same_space<'c>(from: Value<'_, 'c>, to: Value<'_, 'c>) -> Result<()> {
    let (from, to) = (from.ty(), to.ty());
    ensure!(memory_space(from) == memory_space(to), "cannot change the memory space, as from '{from}' to '{to}'");
    Ok(())
}
