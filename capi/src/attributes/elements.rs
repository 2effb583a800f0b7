//! Elements of any storage, and sparse ones.

use crate::boundary::*;

/// The position that `index` names, if `attr` has it. As in MLIR, `[0]` also names that of rank 0.
fn position(attr: ElementsAttr<'_>, index: &[u64]) -> Option<List<i64>> {
    let shape = attr.ty().shape()?;
    let index = if shape.is_empty() && index == [0] { &[] } else { index };
    let index: List<i64> = index.iter().map(|at| at.cast_signed()).collect();
    let is_within = shape.iter().zip(&index).all(|(&size, at)| (0..size).contains(at));
    (index.len() == shape.len() && is_within).then_some(index)
}

fn element<'c>(attr: ElementsAttr<'c>, index: &[u64]) -> Result<Attr<'c>> {
    let outside = || Error::new(format_args!("the index {index:?} is not within '{}'", attr.ty()));
    let position = position(attr, index).ok_or_else(outside)?;
    match attr.dyn_cast::<SparseElementsAttr>() {
        Some(sparse) => sparse.value_at(&position),
        None => attr.dyn_cast::<DenseElementsAttr>().and_then(|dense| dense.value_at(&position)),
    }
    .ok_or_else(|| Error::new("the elements of a resource cannot be read as attributes"))
}

exports! {
    /// Reads dense or sparse elements, by an index for each dimension.
    fn mlirElementsAttrGetValue(attr: ElementsAttr, rank: usize, index: *mut u64 [rank]) -> MlirAttribute {
        element(attr, index)?
    }
    fn mlirElementsAttrIsValidIndex(attr: ElementsAttr, rank: usize, index: *mut u64 [rank]) -> bool {
        position(attr, index).is_some()
    }
    fn mlirElementsAttrGetNumElements(attr: ElementsAttr) -> i64 {
        attr.ty().num_elements().ok_or_else(|| Error::new("the type has no static number of elements"))?.cast_signed()
    }

    fn mlirSparseElementsAttribute(ty: Ty, indices: DenseElementsAttr, values: DenseElementsAttr) -> MlirAttribute {
        SparseElementsAttr::from_dense(ty.context(), ty, indices, values)?
    }
    fn mlirSparseElementsAttrGetIndices(attr: SparseElementsAttr) -> MlirAttribute { attr.indices() }
    fn mlirSparseElementsAttrGetValues(attr: SparseElementsAttr) -> MlirAttribute { attr.values() }
}
