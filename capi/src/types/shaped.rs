//! Shapes, vectors and tensors.

use crate::boundary::*;

const DYNAMIC: i64 = ShapedType::DYNAMIC;

fn shape(ty: ShapedType<'_>) -> Result<&[i64]> {
    ty.shape().ok_or_else(|| Error::new("the type has no rank"))
}

exports! {
    fn mlirShapedTypeGetElementType(ty: ShapedType) -> MlirType { ty.element_type() }
    fn mlirShapedTypeHasRank(ty: ShapedType) -> bool { ty.rank().is_some() }
    fn mlirShapedTypeGetRank(ty: ShapedType) -> i64 { shape(ty)?.len() as i64 }
    fn mlirShapedTypeHasStaticShape(ty: ShapedType) -> bool { ty.has_static_shape() }
    fn mlirShapedTypeGetDimSize(ty: ShapedType, dim: usize) -> i64 { *at(shape(ty)?, dim)? }
    fn mlirShapedTypeIsDynamicDim(ty: ShapedType, dim: usize) -> bool { *at(shape(ty)?, dim)? == DYNAMIC }
    fn mlirShapedTypeIsStaticDim(ty: ShapedType, dim: usize) -> bool { *at(shape(ty)?, dim)? != DYNAMIC }
    /// The number that stands for `?` in a shape.
    fn mlirShapedTypeGetDynamicSize() -> i64 { DYNAMIC }
    fn mlirShapedTypeIsDynamicSize(size: i64) -> bool { size == DYNAMIC }
    fn mlirShapedTypeIsStaticSize(size: i64) -> bool { size != DYNAMIC }
    /// The number that stands for `?` in a strided layout.
    fn mlirShapedTypeGetDynamicStrideOrOffset() -> i64 { DYNAMIC }
    fn mlirShapedTypeIsDynamicStrideOrOffset(value: i64) -> bool { value == DYNAMIC }
    fn mlirShapedTypeIsStaticStrideOrOffset(value: i64) -> bool { value != DYNAMIC }

    fn mlirVectorTypeIsScalable(ty: VectorType) -> bool { ty.is_scalable() }
    fn mlirVectorTypeIsDimScalable(ty: VectorType, dim: usize) -> bool { *at(ty.scalable_dims(), dim)? }
    /// Null if the tensor has none.
    fn mlirRankedTensorTypeGetEncoding(ty: RankedTensorType) -> MlirAttribute { ty.encoding() }
}

checked! {
    fn mlirVectorTypeGet, mlirVectorTypeGetChecked(rank: usize, shape: *const i64 [rank], element: Ty) {
        VectorType::get_checked(element.context(), shape, element, &[])
    }
    fn mlirVectorTypeGetScalable, mlirVectorTypeGetScalableChecked(
        rank: usize, shape: *const i64 [rank], scalable: *const bool [rank], element: Ty,
    ) {
        VectorType::get_checked(element.context(), shape, element, scalable)
    }
    /// The encoding may be null.
    fn mlirRankedTensorTypeGet, mlirRankedTensorTypeGetChecked(
        rank: usize, shape: *const i64 [rank], element: Ty, encoding: Option<Attr>,
    ) {
        RankedTensorType::get_checked(element.context(), shape, element, encoding)
    }
    fn mlirUnrankedTensorTypeGet, mlirUnrankedTensorTypeGetChecked(element: Ty) {
        UnrankedTensorType::get_checked(element.context(), element)
    }
}
