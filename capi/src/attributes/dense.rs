//! Dense elements.

use std::ffi::c_void;

use attrium::num::Int;

use super::{not_of, truths};
use crate::boundary::*;

fn dense<'c, T: Element<'c>>(ty: Ty<'c>, values: &[T]) -> Result<DenseElementsAttr<'c>> {
    DenseElementsAttr::from_slice(ty.context(), ty, values)
}

fn raw<'c>(ty: Ty<'c>, memory: &[impl bytemuck::Pod]) -> Result<DenseElementsAttr<'c>> {
    DenseElementsAttr::from_raw_bytes(ty.context(), ty, bytemuck::cast_slice(memory))
}

fn element<'c, T: Element<'c>>(attr: DenseElementsAttr<'c>, position: usize) -> Result<T> {
    at(attr.values().ok_or_else(|| not_of::<T>(attr.element_type()))?, position)
}

fn splat<'c, T: Element<'c>>(attr: DenseElementsAttr<'c>) -> Result<T> {
    ensure!(attr.is_splat(), "the elements are no splat");
    attr.splat_value().ok_or_else(|| not_of::<T>(attr.element_type()))
}

/// A number of C. An integer also stands for the narrower ones that are stored in as many bytes, as `int8_t` for `i4`.
trait Number<'c>: Element<'c> + bytemuck::Pod {
    const IS_INTEGER: bool = false;

    fn widened(_narrow: &Int) -> Option<Self> {
        None
    }

    fn is_padded(element_type: Ty<'_>) -> bool {
        let width = element_type.dyn_cast().map(IntegerType::width).filter(|&width| width > 1 && width % 8 != 0);
        Self::IS_INTEGER && width.is_some_and(|width| width.div_ceil(8) as usize == size_of::<Self>())
    }

    fn dense(ty: Ty<'c>, values: &[Self]) -> Result<DenseElementsAttr<'c>> {
        let is_padded = ty.dyn_cast::<ShapedType>().is_some_and(|shaped| Self::is_padded(shaped.element_type()));
        if is_padded { raw(ty, values) } else { dense(ty, values) }
    }

    fn element(attr: DenseElementsAttr<'c>, position: usize) -> Result<Self> {
        match Self::is_padded(attr.element_type()) {
            true => Self::widened(&element(attr, position)?).ok_or_else(|| not_of::<Self>(attr.element_type())),
            false => element(attr, position),
        }
    }

    fn splat(attr: DenseElementsAttr<'c>) -> Result<Self> {
        if attr.is_splat() && Self::is_padded(attr.element_type()) { Self::element(attr, 0) } else { splat(attr) }
    }
}

impl Number<'_> for f32 {}
impl Number<'_> for f64 {}

macro_rules! integers {
    ($($widen:ident: $($integer:ty),*;)*) => {$($(
        impl Number<'_> for $integer {
            const IS_INTEGER: bool = true;

            fn widened(narrow: &Int) -> Option<Self> {
                narrow.$widen()?.try_into().ok()
            }
        }
    )*)*};
}

integers! {
    to_i64: i8, i16, i32, i64;
    to_u64: u8, u16, u32, u64;
}

exports! {
    /// Like every constructor here, takes a value for each element, or one for all.
    fn mlirDenseElementsAttrGet(ty: Ty, count: usize, values: *const MlirAttribute [count]) -> MlirAttribute {
        dense(ty, &list::<Attr>(values)?)?
    }
    fn mlirDenseElementsAttrBoolGet(ty: Ty, count: usize, values: *const i32 [count]) -> MlirAttribute {
        dense(ty, &truths(values))?
    }
    fn mlirDenseElementsAttrStringGet(ty: Ty, count: usize, values: *mut MlirStringRef [count]) -> MlirAttribute {
        dense(ty, &list::<&BStr>(values)?)?
    }
    /// Takes the bits of each value.
    fn mlirDenseElementsAttrBFloat16Get(ty: Ty, count: usize, bits: *const u16 [count]) -> MlirAttribute {
        raw(ty, bits)?
    }
    /// Takes the bits of each value.
    fn mlirDenseElementsAttrFloat16Get(ty: Ty, count: usize, bits: *const u16 [count]) -> MlirAttribute {
        raw(ty, bits)?
    }
    /// Each number takes whole little-endian bytes, but `i1` is packed eight to a byte.
    fn mlirDenseElementsAttrRawBufferGet(ty: Ty, size: Size, bytes: *const Void [size.0]) -> MlirAttribute {
        raw(ty, bytes)?
    }
    /// The stored numbers in the same layout, of which a splat has one. Null for strings.
    fn mlirDenseElementsAttrGetRawData(attr: DenseElementsAttr) -> *const c_void {
        attr.raw_bytes().map(|bytes| bytes.as_ptr().cast::<c_void>())
    }
    fn mlirDenseElementsAttrReshapeGet(attr: DenseElementsAttr, ty: Ty) -> MlirAttribute { attr.reshape(ty)? }
    fn mlirDenseElementsAttrGetBoolValue(attr: DenseElementsAttr, position: usize) -> bool {
        element::<bool>(attr, position)?
    }
    fn mlirDenseElementsAttrGetStringValue(attr: DenseElementsAttr, position: usize) -> MlirStringRef {
        element::<&BStr>(attr, position)?
    }

    fn mlirDenseElementsAttrIsSplat(attr: DenseElementsAttr) -> bool { attr.is_splat() }
    fn mlirDenseElementsAttrSplatGet(ty: Ty, value: Attr) -> MlirAttribute { dense(ty, &[value])? }
    fn mlirDenseElementsAttrGetSplatValue(attr: DenseElementsAttr) -> MlirAttribute { splat::<Attr>(attr)? }
    fn mlirDenseElementsAttrBoolSplatGet(ty: Ty, value: bool) -> MlirAttribute { dense(ty, &[value])? }
    fn mlirDenseElementsAttrGetBoolSplatValue(attr: DenseElementsAttr) -> i32 { i32::from(splat::<bool>(attr)?) }
    fn mlirDenseElementsAttrGetStringSplatValue(attr: DenseElementsAttr) -> MlirStringRef { splat::<&BStr>(attr)? }
}

macro_rules! splats {
    ($($get:ident, $value:ident: $number:ty;)*) => {
        exports! {$(
            fn $get(ty: Ty, value: $number) -> MlirAttribute { Number::dense(ty, &[value])? }
            fn $value(attr: DenseElementsAttr) -> $number { <$number>::splat(attr)? }
        )*}
    };
}

splats! {
    mlirDenseElementsAttrInt8SplatGet, mlirDenseElementsAttrGetInt8SplatValue: i8;
    mlirDenseElementsAttrUInt8SplatGet, mlirDenseElementsAttrGetUInt8SplatValue: u8;
    mlirDenseElementsAttrInt32SplatGet, mlirDenseElementsAttrGetInt32SplatValue: i32;
    mlirDenseElementsAttrUInt32SplatGet, mlirDenseElementsAttrGetUInt32SplatValue: u32;
    mlirDenseElementsAttrInt64SplatGet, mlirDenseElementsAttrGetInt64SplatValue: i64;
    mlirDenseElementsAttrUInt64SplatGet, mlirDenseElementsAttrGetUInt64SplatValue: u64;
    mlirDenseElementsAttrFloatSplatGet, mlirDenseElementsAttrGetFloatSplatValue: f32;
    mlirDenseElementsAttrDoubleSplatGet, mlirDenseElementsAttrGetDoubleSplatValue: f64;
}

macro_rules! constructors {
    ($($get:ident: $number:ty;)*) => {
        exports! {$(
            fn $get(ty: Ty, count: usize, values: *const $number [count]) -> MlirAttribute {
                Number::dense(ty, values)?
            }
        )*}
    };
}

constructors! {
    mlirDenseElementsAttrInt8Get: i8;
    mlirDenseElementsAttrUInt8Get: u8;
    mlirDenseElementsAttrInt16Get: i16;
    mlirDenseElementsAttrUInt16Get: u16;
    mlirDenseElementsAttrInt32Get: i32;
    mlirDenseElementsAttrUInt32Get: u32;
    mlirDenseElementsAttrInt64Get: i64;
    mlirDenseElementsAttrUInt64Get: u64;
    mlirDenseElementsAttrFloatGet: f32;
    mlirDenseElementsAttrDoubleGet: f64;
}

macro_rules! readers {
    ($($value:ident: $number:ty;)*) => {
        exports! {$(
            fn $value(attr: DenseElementsAttr, position: usize) -> $number { <$number>::element(attr, position)? }
        )*}
    };
}

readers! {
    mlirDenseElementsAttrGetInt8Value: i8;
    mlirDenseElementsAttrGetUInt8Value: u8;
    mlirDenseElementsAttrGetInt16Value: i16;
    mlirDenseElementsAttrGetUInt16Value: u16;
    mlirDenseElementsAttrGetInt32Value: i32;
    mlirDenseElementsAttrGetUInt32Value: u32;
    mlirDenseElementsAttrGetInt64Value: i64;
    mlirDenseElementsAttrGetUInt64Value: u64;
    mlirDenseElementsAttrGetFloatValue: f32;
    mlirDenseElementsAttrGetDoubleValue: f64;
    mlirDenseElementsAttrGetIndexValue: u64;
}
