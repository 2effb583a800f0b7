//! Short constructors for everyday vectors and tensors, and for the zero and one of a type.

use super::encoding::Scalar;
use super::{DenseElementsAttr, Element};
use crate::asm::brief;
use crate::builtin::{FloatAttr, IntegerAttr, RankedTensorType, ShapedType, VectorType};
use crate::{Attr, Context, Handle, Result, Ty, bail};

/// Short constructors for elements.
///
/// ```
/// let ctx = attrium::Context::new();
/// assert_eq!(ctx.vector_attr(ctx.i32_type(), &[1, 2])?.to_string(), "dense<[1, 2]> : vector<2xi32>");
/// assert_eq!(ctx.tensor_attr(ctx.index_type(), &[8_i64])?.to_string(), "dense<8> : tensor<1xindex>");
/// assert_eq!(ctx.one_attr(ctx.i8_type())?.to_string(), "1 : i8");
/// assert_eq!(ctx.zero_attr(ctx.parse_type("vector<4xi1>")?)?.to_string(), "dense<false> : vector<4xi1>");
/// # Ok::<(), attrium::Error>(())
/// ```
impl Context {
    /// The vector of rank 1 with these values.
    ///
    /// # Errors
    ///
    /// If there are none, or they are not values of `element_type`.
    pub fn vector_attr<'c, T: Element<'c>>(
        &'c self,
        element_type: impl Into<Ty<'c>>,
        values: &[T],
    ) -> Result<DenseElementsAttr<'c>> {
        DenseElementsAttr::from_slice(
            self,
            VectorType::get_checked(self, &[values.len() as i64], element_type, &[])?,
            values,
        )
    }

    /// The tensor of rank 1 with these values.
    ///
    /// # Errors
    ///
    /// If they are not values of `element_type`.
    pub fn tensor_attr<'c, T: Element<'c>>(
        &'c self,
        element_type: impl Into<Ty<'c>>,
        values: &[T],
    ) -> Result<DenseElementsAttr<'c>> {
        DenseElementsAttr::from_slice(
            self,
            RankedTensorType::get_checked(self, &[values.len() as i64], element_type, None)?,
            values,
        )
    }

    /// The zero of an integer, index or float type, or its splat for a shaped type of those.
    ///
    /// # Errors
    ///
    /// If `ty` is another type, has no static shape, or lacks the value.
    pub fn zero_attr<'c>(&'c self, ty: impl Into<Ty<'c>>) -> Result<Attr<'c>> {
        self.digit_attr(ty.into(), 0)
    }

    /// The one of an integer, index or float type, or its splat for a shaped type of those.
    ///
    /// # Errors
    ///
    /// If `ty` is another type, has no static shape, or lacks the value.
    pub fn one_attr<'c>(&'c self, ty: impl Into<Ty<'c>>) -> Result<Attr<'c>> {
        self.digit_attr(ty.into(), 1)
    }

    fn digit_attr<'c>(&'c self, ty: Ty<'c>, digit: u8) -> Result<Attr<'c>> {
        let shaped = ty.dyn_cast::<ShapedType<'_>>();
        let element_type = shaped.map_or(ty, ShapedType::element_type);
        let value = match Scalar::of(element_type) {
            Some(Scalar::Int { .. }) => IntegerAttr::get_checked(self, element_type, digit.into())?.erase(),
            Some(Scalar::Float(format)) if digit > 0 || format.has_zero() => {
                FloatAttr::get_checked(self, element_type, digit.into())?.erase()
            }
            _ => bail!("'{}' has no value {digit}", brief(ty.node())),
        };
        shaped.map_or(Ok(value), |shaped| DenseElementsAttr::splat(self, shaped, value).map(Handle::erase))
    }
}
