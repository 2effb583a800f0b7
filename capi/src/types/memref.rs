//! Memrefs.

use crate::boundary::*;

checked! {
    /// A null layout is the identity, and a null memory space the default one.
    fn mlirMemRefTypeGet, mlirMemRefTypeGetChecked(
        element: Ty, rank: usize, shape: *const i64 [rank], layout: Option<Attr>, space: Option<Attr>,
    ) {
        MemRefType::get_checked(element.context(), shape, element, layout, space)
    }
    fn mlirMemRefTypeContiguousGet, mlirMemRefTypeContiguousGetChecked(
        element: Ty, rank: usize, shape: *const i64 [rank], space: Option<Attr>,
    ) {
        MemRefType::get_checked(element.context(), shape, element, None, space)
    }
    fn mlirUnrankedMemRefTypeGet, mlirUnrankedMemRefTypeGetChecked(element: Ty, space: Option<Attr>) {
        UnrankedMemRefType::get_checked(element.context(), element, space)
    }
}

exports! {
    /// An identity map if the type names no layout.
    fn mlirMemRefTypeGetLayout(ty: MemRefType) -> MlirAttribute {
        ty.layout().or_else(|| ty.layout_map().map(Attr::from))
    }
    fn mlirMemRefTypeGetAffineMap(ty: MemRefType) -> MlirAffineMap {
        AffineMap(ty.layout_map().ok_or_else(|| Error::new("the layout has no affine map"))?)
    }
    /// Writes a stride for each dimension, and the offset. Fails if the layout is not strided.
    fn mlirMemRefTypeGetStridesAndOffset(
        ty: MemRefType, strides: Out<i64> [ty.shape().len()], offset: Out<i64> [1],
    ) -> MlirLogicalResult {
        ty.strided_layout().map(|layout| {
            strides.write_copy_of_slice(layout.strides());
            offset[0].write(layout.offset());
            MlirLogicalResult::SUCCESS
        })
    }
    /// Null for the default memory space.
    fn mlirMemRefTypeGetMemorySpace(ty: MemRefType) -> MlirAttribute { ty.memory_space() }
    fn mlirUnrankedMemrefGetMemorySpace(ty: UnrankedMemRefType) -> MlirAttribute { ty.memory_space() }
}
