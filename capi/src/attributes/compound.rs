//! Arrays, dictionaries, symbol references, strided layouts and distinct attributes.

use crate::boundary::*;

exports! {
    fn mlirArrayAttrGet(ctx: &Context, count: usize, elements: *const MlirAttribute [count]) -> MlirAttribute {
        ArrayAttr::get_checked(ctx, &list(elements)?)?
    }
    fn mlirArrayAttrGetNumElements(attr: ArrayAttr) -> isize { attr.len() }
    fn mlirArrayAttrGetElement(attr: ArrayAttr, position: usize) -> MlirAttribute { at(attr, position)? }

    /// The entries may come in any order, and are sorted by name. A name may occur once.
    fn mlirDictionaryAttrGet(ctx: &Context, count: usize, entries: *const MlirNamedAttribute [count]) -> MlirAttribute {
        DictionaryAttr::get_checked(ctx, &list(entries)?)?
    }
    fn mlirDictionaryAttrGetNumElements(attr: DictionaryAttr) -> isize { attr.len() }
    fn mlirDictionaryAttrGetElement(attr: DictionaryAttr, position: usize) -> MlirNamedAttribute { at(attr, position)? }
    /// Null if there is no such entry.
    fn mlirDictionaryAttrGetElementByName(attr: DictionaryAttr, name: &BStr) -> MlirAttribute { attr.lookup(name) }

    /// The nested references must be flat.
    fn mlirSymbolRefAttrGet(
        ctx: &Context, root: &BStr, count: usize, nested: *const MlirAttribute [count],
    ) -> MlirAttribute {
        let nested = list::<FlatSymbolRefAttr>(nested)?;
        owned(ctx, &nested)?;
        SymbolRefAttr::get(ctx, root, &nested)
    }
    fn mlirSymbolRefAttrGetRootReference(attr: SymbolRefAttr) -> MlirStringRef { attr.root().value() }
    fn mlirSymbolRefAttrGetLeafReference(attr: SymbolRefAttr) -> MlirStringRef { attr.leaf().value() }
    fn mlirSymbolRefAttrGetNumNestedReferences(attr: SymbolRefAttr) -> isize { attr.nested().len() }
    fn mlirSymbolRefAttrGetNestedReference(attr: SymbolRefAttr, position: usize) -> MlirAttribute {
        *at(attr.nested(), position)?
    }
    fn mlirFlatSymbolRefAttrGet(ctx: &Context, name: &BStr) -> MlirAttribute { FlatSymbolRefAttr::get(ctx, name) }
    fn mlirFlatSymbolRefAttrGetValue(attr: FlatSymbolRefAttr) -> MlirStringRef { attr.value() }

    fn mlirStridedLayoutAttrGet(
        ctx: &Context, offset: i64, count: usize, strides: *const i64 [count],
    ) -> MlirAttribute {
        StridedLayoutAttr::get(ctx, offset, strides)
    }
    fn mlirStridedLayoutAttrGetOffset(attr: StridedLayoutAttr) -> i64 { attr.offset() }
    fn mlirStridedLayoutAttrGetNumStrides(attr: StridedLayoutAttr) -> isize { attr.strides().len() }
    fn mlirStridedLayoutAttrGetStride(attr: StridedLayoutAttr, position: usize) -> i64 {
        *at(attr.strides(), position)?
    }

    /// Each call makes a new attribute. The name is spelled as MLIR 22 spells it.
    fn mlirDisctinctAttrCreate(referenced: Attr) -> MlirAttribute {
        DistinctAttr::create(referenced.context(), referenced)
    }
}
