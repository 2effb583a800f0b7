//! Attributes of any kind, and the tests that tell builtin kinds apart.

mod compound;
mod dense;
mod dense_array;
mod elements;
mod resource;
mod scalar;

use crate::boundary::*;
use crate::dialect::loaded;

common!(
    Attr, MlirAttribute, text, "<<NULL ATTRIBUTE>>":
    mlirAttributeGetContext, mlirAttributeEqual, mlirAttributePrint, mlirAttributeDump
);

exports! {
    fn mlirAttributeGetNull() -> MlirAttribute { MlirAttribute::default() }
    /// Each `dense_resource` name is a new resource, and gets a suffix if the context has it already.
    fn mlirAttributeParseGet(ctx: &Context, text: &BStr) -> MlirAttribute {
        parsed(ctx, text, ctx.parse_with_new_resources::<Attr>(text))
    }
    /// `none` for an attribute that has no type.
    fn mlirAttributeGetType(attr: Attr) -> MlirType {
        attr.ty().unwrap_or_else(|| NoneType::get(attr.context()).into())
    }
    fn mlirAttributeGetTypeID(attr: Attr) -> MlirTypeID {
        match attr.isa::<DenseStringElementsAttr>() {
            true => MlirTypeID::of_dense_strings(),
            false => MlirTypeID::of_kind(attr.kind()),
        }
    }
    fn mlirAttributeGetDialect(attr: Attr) -> MlirDialect { loaded(attr.context(), attr.kind().dialect())? }
    fn mlirNamedAttributeGet(name: MlirIdentifier, attribute: MlirAttribute) -> MlirNamedAttribute {
        MlirNamedAttribute { name, attribute }
    }
    fn mlirDenseArrayAttrGetTypeID() -> MlirTypeID { MlirTypeID::builtin(Class::Attribute, "dense_array")? }
}

kinds! {
    Attr in Class::Attribute;
    AffineMapAttr => mlirAttributeIsAAffineMap, mlirAffineMapAttrGetTypeID = "affine_map";
    ArrayAttr => mlirAttributeIsAArray, mlirArrayAttrGetTypeID = "array";
    BoolAttr => mlirAttributeIsABool;
    DenseElementsAttr => mlirAttributeIsADenseElements, mlirDenseIntOrFPElementsAttrGetTypeID = "dense";
    DenseFloatElementsAttr => mlirAttributeIsADenseFPElements;
    DenseIntElementsAttr => mlirAttributeIsADenseIntElements;
    DenseResourceElementsAttr => mlirAttributeIsADenseResourceElements;
    DictionaryAttr => mlirAttributeIsADictionary, mlirDictionaryAttrGetTypeID = "dictionary";
    ElementsAttr => mlirAttributeIsAElements;
    FlatSymbolRefAttr => mlirAttributeIsAFlatSymbolRef;
    FloatAttr => mlirAttributeIsAFloat, mlirFloatAttrGetTypeID = "float";
    IntegerAttr => mlirAttributeIsAInteger, mlirIntegerAttrGetTypeID = "integer";
    IntegerSetAttr => mlirAttributeIsAIntegerSet, mlirIntegerSetAttrGetTypeID = "affine_set";
    LocationAttr => mlirAttributeIsALocation;
    OpaqueAttr => mlirAttributeIsAOpaque, mlirOpaqueAttrGetTypeID = "opaque";
    SparseElementsAttr => mlirAttributeIsASparseElements, mlirSparseElementsAttrGetTypeID = "sparse";
    StridedLayoutAttr => mlirAttributeIsAStridedLayout, mlirStridedLayoutAttrGetTypeID = "strided_layout";
    StringAttr => mlirAttributeIsAString, mlirStringAttrGetTypeID = "string";
    SymbolRefAttr => mlirAttributeIsASymbolRef, mlirSymbolRefAttrGetTypeID = "symbol_ref";
    TypeAttr => mlirAttributeIsAType, mlirTypeAttrGetTypeID = "type";
    UnitAttr => mlirAttributeIsAUnit, mlirUnitAttrGetTypeID = "unit";
}

names! {
    mlirAffineMapAttrGetName = "affine_map";
    mlirArrayAttrGetName = "array";
    mlirDenseResourceElementsAttrGetName = "dense_resource_elements";
    mlirDictionaryAttrGetName = "dictionary";
    mlirFlatSymbolRefAttrGetName = "symbol_ref";
    mlirFloatAttrGetName = "float";
    mlirIntegerAttrGetName = "integer";
    mlirIntegerSetAttrGetName = "integer_set";
    mlirOpaqueAttrGetName = "opaque";
    mlirStridedLayoutAttrGetName = "strided_layout";
    mlirStringAttrGetName = "string";
    mlirSymbolRefAttrGetName = "symbol_ref";
    mlirTypeAttrGetName = "type";
    mlirUnitAttrGetName = "unit";
}

/// Booleans that C passes as `int`s.
fn truths(values: &[i32]) -> List<bool> {
    values.iter().map(|&value| value != 0).collect()
}

/// The error for elements that cannot be read as `T`.
fn not_of<T>(element_type: Ty<'_>) -> Error {
    let name = std::any::type_name::<T>();
    let name = if name.ends_with("BStr") { "strings" } else { name };
    Error::new(format_args!("elements of type '{element_type}' cannot be read as {name}"))
}
