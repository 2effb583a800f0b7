//! Dense resources. Their data is copied, where MLIR borrows it.

use std::sync::Mutex;

use super::{not_of, truths};
use crate::boundary::*;
use crate::support::lock;

/// Buffers that go back to their deleters with the context. MLIR keeps them as long, so C may go on
/// reading them.
#[derive(Default)]
struct Gifts(Mutex<Vec<Gift>>);

fn resource<'c>(ty: Ty<'c>, name: &BStr, blob: Blob) -> Result<DenseResourceElementsAttr<'c>> {
    DenseResourceElementsAttr::from_blob(ty.context(), ty, name, blob)
}

/// Checks that elements of type `ty` can be `T`s, by the rule of dense elements.
fn check_fit<'c, T: Element<'c>>(ty: ShapedType<'c>) -> Result<()> {
    let (ctx, element_type) = (ty.context(), ty.element_type());
    let empty = RankedTensorType::get_checked(ctx, &[0], element_type, None)?;
    DenseElementsAttr::from_slice::<T>(ctx, empty, &[]).map(drop).map_err(|_| not_of::<T>(element_type))
}

/// A resource of `T`s, whose stored form is `values`.
fn typed<'c, T: Element<'c>>(
    ty: ShapedType<'c>,
    name: &BStr,
    values: &[impl PlainElement<'c>],
) -> Result<DenseResourceElementsAttr<'c>> {
    check_fit::<T>(ty)?;
    let count = values.len() as u64;
    ensure!(ty.num_elements() == Some(count), "'{ty}' does not have {count} elements");
    resource(ty.erase(), name, Blob::from_slice(values))
}

/// The stored form of one `T`.
fn element<'c, T: Element<'c>, Stored: PlainElement<'c>>(
    attr: DenseResourceElementsAttr<'c>,
    position: usize,
) -> Result<Stored> {
    check_fit::<T>(attr.ty())?;
    let blob = attr.blob().ok_or_else(|| Error::new("the resource has no data"))?;
    let values = blob.as_slice().ok_or_else(|| Error::new("the resource's data is no whole number of elements"))?;
    at(values, position).copied()
}

exports! {
    /// Copies the data. The deleter, unless it is null, is called when the context is destroyed;
    /// after a failure it is never called. A name that is taken gets a suffix.
    fn mlirUnmanagedDenseResourceElementsAttrGet(
        ty: Ty, name: &BStr, data: *mut Void, size: Size, alignment: Size, _is_mutable: bool, deleter: Deleter,
        user_data: UserData,
    ) -> MlirAttribute {
        let (size, alignment) = (size.0, alignment.0);
        // SAFETY: the caller's contract covers the pointer, for this length.
        let bytes = bytemuck::cast_slice(unsafe { data.slice(size) }?);
        let stored_alignment = alignment.try_into().map_err(|_| Error::new("the alignment does not fit 32 bits"))?;
        let attr = resource(ty, name, Blob::new(bytes, stored_alignment)?)?;
        let gift = Gift { deleter, user_data, data: data.cast(), size, alignment };
        lock(&ty.context().extension::<Gifts>().0).push(gift);
        attr
    }
    /// Stores one byte for each value.
    fn mlirUnmanagedDenseBoolResourceElementsAttrGet(
        ty: ShapedType, name: &BStr, count: usize, values: *const i32 [count],
    ) -> MlirAttribute {
        typed::<bool>(ty, name, bytemuck::cast_slice::<_, u8>(&truths(values)))?
    }
    fn mlirDenseBoolResourceElementsAttrGetValue(attr: DenseResourceElementsAttr, position: usize) -> bool {
        element::<bool, u8>(attr, position)? != 0
    }
}

macro_rules! resources {
    ($($get:ident, $value:ident: $number:ty;)*) => {
        exports! {$(
            fn $get(ty: ShapedType, name: &BStr, count: usize, values: *const $number [count]) -> MlirAttribute {
                typed::<$number>(ty, name, values)?
            }
            fn $value(attr: DenseResourceElementsAttr, position: usize) -> $number {
                element::<$number, $number>(attr, position)?
            }
        )*}
    };
}

resources! {
    mlirUnmanagedDenseInt8ResourceElementsAttrGet, mlirDenseInt8ResourceElementsAttrGetValue: i8;
    mlirUnmanagedDenseUInt8ResourceElementsAttrGet, mlirDenseUInt8ResourceElementsAttrGetValue: u8;
    mlirUnmanagedDenseInt16ResourceElementsAttrGet, mlirDenseInt16ResourceElementsAttrGetValue: i16;
    mlirUnmanagedDenseUInt16ResourceElementsAttrGet, mlirDenseUInt16ResourceElementsAttrGetValue: u16;
    mlirUnmanagedDenseInt32ResourceElementsAttrGet, mlirDenseInt32ResourceElementsAttrGetValue: i32;
    mlirUnmanagedDenseUInt32ResourceElementsAttrGet, mlirDenseUInt32ResourceElementsAttrGetValue: u32;
    mlirUnmanagedDenseInt64ResourceElementsAttrGet, mlirDenseInt64ResourceElementsAttrGetValue: i64;
    mlirUnmanagedDenseUInt64ResourceElementsAttrGet, mlirDenseUInt64ResourceElementsAttrGetValue: u64;
    mlirUnmanagedDenseFloatResourceElementsAttrGet, mlirDenseFloatResourceElementsAttrGetValue: f32;
    mlirUnmanagedDenseDoubleResourceElementsAttrGet, mlirDenseDoubleResourceElementsAttrGetValue: f64;
}
