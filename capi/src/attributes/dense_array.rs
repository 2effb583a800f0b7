//! Dense arrays.

use super::{not_of, truths};
use crate::boundary::*;

fn element<'c, T: Element<'c>>(array: DenseArrayAttr<'c>, position: usize) -> Result<T> {
    at(array.values().ok_or_else(|| not_of::<T>(array.element_type()))?, position)
}

exports! {
    fn mlirDenseArrayGetNumElements(attr: DenseArrayAttr) -> isize { attr.len() }
    fn mlirAttributeIsADenseBoolArray(attr: Option<Attr>) -> bool {
        attr.is_some_and(Handle::isa::<DenseBoolArrayAttr>)
    }
    fn mlirDenseBoolArrayGet(ctx: &Context, count: usize, values: *const i32 [count]) -> MlirAttribute {
        DenseArrayAttr::from_slice(ctx, IntegerType::get(ctx, 1), &truths(values))?
    }
    fn mlirDenseBoolArrayGetElement(attr: DenseArrayAttr, position: usize) -> bool { element::<bool>(attr, position)? }
}

macro_rules! arrays {
    ($($number:ty, $view:ident, $ty:expr => $is_a:ident, $get:ident, $element:ident;)*) => {
        exports! {$(
            fn $is_a(attr: Option<Attr>) -> bool { attr.is_some_and(Handle::isa::<$view>) }
            fn $get(ctx: &Context, count: usize, values: *const $number [count]) -> MlirAttribute {
                DenseArrayAttr::from_slice(ctx, $ty(ctx), values)?
            }
            fn $element(attr: DenseArrayAttr, position: usize) -> $number { element::<$number>(attr, position)? }
        )*}
    };
}

fn integer<const WIDTH: u32>(ctx: &Context) -> IntegerType<'_> {
    IntegerType::get(ctx, WIDTH)
}

arrays! {
    i8, DenseI8ArrayAttr, integer::<8> => mlirAttributeIsADenseI8Array, mlirDenseI8ArrayGet, mlirDenseI8ArrayGetElement;
    i16, DenseI16ArrayAttr, integer::<16> =>
        mlirAttributeIsADenseI16Array, mlirDenseI16ArrayGet, mlirDenseI16ArrayGetElement;
    i32, DenseI32ArrayAttr, integer::<32> =>
        mlirAttributeIsADenseI32Array, mlirDenseI32ArrayGet, mlirDenseI32ArrayGetElement;
    i64, DenseI64ArrayAttr, integer::<64> =>
        mlirAttributeIsADenseI64Array, mlirDenseI64ArrayGet, mlirDenseI64ArrayGetElement;
    f32, DenseF32ArrayAttr, Context::f32_type =>
        mlirAttributeIsADenseF32Array, mlirDenseF32ArrayGet, mlirDenseF32ArrayGetElement;
    f64, DenseF64ArrayAttr, Context::f64_type =>
        mlirAttributeIsADenseF64Array, mlirDenseF64ArrayGet, mlirDenseF64ArrayGetElement;
}
