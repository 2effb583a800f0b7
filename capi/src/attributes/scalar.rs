//! Attributes that hold one number, string, type, map or set.

use attrium::num::Int;

use crate::boundary::*;

/// C has one function for all integer types, so the number stands for its bits.
fn integer(ty: Ty<'_>, value: i64) -> Result<IntegerAttr<'_>> {
    let bits = match ty.dyn_cast::<IntegerType>() {
        Some(ty) if ty.is_signed() => Int::from_i64(ty.width(), value),
        Some(ty) => Int::from_u64(ty.width(), value.cast_unsigned()),
        None => Int::from_i64(IndexType::STORAGE_WIDTH, value),
    };
    IntegerAttr::from_int_checked(ty.context(), ty, &bits)
}

/// The bits of a value that fits 64 as a signed or an unsigned number, which undoes `integer`.
fn bits(attr: IntegerAttr<'_>, prefers_sign: bool) -> Result<u64> {
    let (signed, unsigned) = (attr.value().to_i64().map(i64::cast_unsigned), attr.value().to_u64());
    let bits = if prefers_sign { signed.or(unsigned) } else { unsigned.or(signed) };
    bits.ok_or_else(|| Error::new(format_args!("the value of type '{}' does not fit 64 bits", attr.ty())))
}

exports! {
    fn mlirUnitAttrGet(ctx: &Context) -> MlirAttribute { UnitAttr::get(ctx) }

    fn mlirBoolAttrGet(ctx: &Context, value: i32) -> MlirAttribute { BoolAttr::get(ctx, value != 0) }
    fn mlirBoolAttrGetValue(attr: BoolAttr) -> bool { attr.value() }

    /// The value is cut to the width of the type. Past 64 bits, only a signed type extends its sign.
    fn mlirIntegerAttrGet(ty: Ty, value: i64) -> MlirAttribute { integer(ty, value)? }
    /// The bits, sign-extended.
    fn mlirIntegerAttrGetValueInt(attr: IntegerAttr) -> i64 { bits(attr, true)?.cast_signed() }
    /// The bits, sign-extended.
    fn mlirIntegerAttrGetValueSInt(attr: IntegerAttr) -> i64 { bits(attr, true)?.cast_signed() }
    /// The bits, zero-extended.
    fn mlirIntegerAttrGetValueUInt(attr: IntegerAttr) -> u64 { bits(attr, false)? }

    /// The value is rounded to the type.
    fn mlirFloatAttrDoubleGet(ctx: &Context, ty: Ty, value: f64) -> MlirAttribute {
        FloatAttr::get_checked(ctx, ty, value)?
    }
    fn mlirFloatAttrDoubleGetChecked(location: LocationAttr, ty: Ty, value: f64) -> MlirAttribute {
        located(location, FloatAttr::get_checked(ty.context(), ty, value))
    }
    fn mlirFloatAttrGetValueDouble(attr: FloatAttr) -> f64 { attr.to_f64() }

    fn mlirStringAttrGet(ctx: &Context, value: &BStr) -> MlirAttribute { StringAttr::get(ctx, value) }
    fn mlirStringAttrTypedGet(ty: Ty, value: &BStr) -> MlirAttribute { StringAttr::with_type(ty.context(), value, ty) }
    fn mlirStringAttrGetValue(attr: StringAttr) -> MlirStringRef { attr.value() }

    fn mlirTypeAttrGet(ty: Ty) -> MlirAttribute { TypeAttr::get(ty.context(), ty) }
    fn mlirTypeAttrGetValue(attr: TypeAttr) -> MlirType { attr.value() }

    fn mlirAffineMapAttrGet(map: AffineMap) -> MlirAttribute { map.0 }
    fn mlirAffineMapAttrGetValue(attr: AffineMapAttr) -> MlirAffineMap { AffineMap(attr) }
    fn mlirIntegerSetAttrGet(set: IntegerSet) -> MlirAttribute { set.0 }
    fn mlirIntegerSetAttrGetValue(attr: IntegerSetAttr) -> MlirIntegerSet { IntegerSet(attr) }

    /// The context must allow unregistered dialects.
    fn mlirOpaqueAttrGet(
        ctx: &Context, dialect: &BStr, length: usize, data: *const Char [length], ty: Option<Ty>,
    ) -> MlirAttribute {
        OpaqueAttr::with_any_data(ctx, dialect, bytemuck::cast_slice::<_, u8>(data), ty)?
    }
    fn mlirOpaqueAttrGetDialectNamespace(attr: OpaqueAttr) -> MlirStringRef { attr.namespace() }
    fn mlirOpaqueAttrGetData(attr: OpaqueAttr) -> MlirStringRef { attr.data() }
}
