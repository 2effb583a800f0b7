//! Tensor types.

use super::interfaces::TensorEncoding;
use super::shaped::{parse_shape, verify_sizes};
use crate::asm::{DimBuffer, Parser, Print, Printer, brief};
use crate::builtin::opaque::is_from_dialect;
use crate::builtin::{ComplexType, DenseArrayAttr, DistinctAttr, ShapedType, StridedLayoutAttr, VectorType};
use crate::{Attr, Context, Handle, Result, Ty, Type, ensure};

/// `tensor<4x?xf32>`: a tensor with a known number of dimensions.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let ty = RankedTensorType::get(&ctx, &[4, ShapedType::DYNAMIC], ctx.f32_type());
/// assert_eq!(ty.to_string(), "tensor<4x?xf32>");
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "tensor", constructor = unique, verify = Self::verify)]
#[ty(format = custom, starts_with = "`tensor`")]
pub struct RankedTensor<'c> {
    /// The size of each dimension, which may be [`ShapedType::DYNAMIC`].
    shape: &'c [i64],
    /// The type of the elements.
    element_type: Ty<'c>,
    /// More about the tensor, such as how it is stored. Its meaning is up to a dialect.
    encoding: Option<Attr<'c>>,
}

impl RankedTensor<'_> {
    fn verify(&self) -> Result<()> {
        verify_sizes(self.shape, "tensor")?;
        self.encoding.map_or(Ok(()), verify_encoding)?;
        verify_element(self.element_type)?;
        let encoding = self.encoding.and_then(Attr::interface::<dyn TensorEncoding>);
        encoding.map_or(Ok(()), |encoding| encoding.verify_encoding(self.shape, self.element_type))
    }
}

impl<'c> RankedTensorType<'c> {
    /// The tensor type with no encoding. Panics where [`get_checked`](Self::get_checked) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, shape: &[i64], element_type: impl Into<Ty<'c>>) -> Self {
        Self::unique(ctx, shape, element_type.into(), None)
    }

    /// The tensor type.
    ///
    /// # Errors
    ///
    /// If a size is negative, a tensor cannot hold the element type, or the encoding is a dense
    /// array, a strided layout, a distinct attribute or a [`TensorEncoding`] that refuses the tensor.
    #[inline]
    pub fn get_checked(
        ctx: &'c Context,
        shape: &[i64],
        element_type: impl Into<Ty<'c>>,
        encoding: Option<Attr<'c>>,
    ) -> Result<Self> {
        Self::unique_checked(ctx, shape, element_type.into(), encoding)
    }
}

impl Print for RankedTensor<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("tensor<").dims(self.shape).ty(self.element_type);
        if let Some(encoding) = self.encoding {
            printer.text(", ").attr(encoding);
        }
        printer.text(">");
    }
}

/// `tensor<*xf32>`: a tensor with any number of dimensions.
///
/// ```
/// use attrium::{builtin::UnrankedTensorType, prelude::*};
///
/// let ctx = Context::new();
/// assert_eq!(UnrankedTensorType::get(&ctx, ctx.f32_type()).to_string(), "tensor<*xf32>");
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "unranked_tensor", constructor = unique, verify = Self::verify)]
#[ty(format = custom, starts_with = "`tensor`")]
pub struct UnrankedTensor<'c> {
    /// The type of the elements.
    element_type: Ty<'c>,
}

impl UnrankedTensor<'_> {
    fn verify(&self) -> Result<()> {
        verify_element(self.element_type)
    }
}

impl<'c> UnrankedTensorType<'c> {
    /// The tensor type. Panics where [`get_checked`](Self::get_checked) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, element_type: impl Into<Ty<'c>>) -> Self {
        Self::unique(ctx, element_type.into())
    }

    /// The tensor type.
    ///
    /// # Errors
    ///
    /// If a tensor cannot hold the element type.
    #[inline]
    pub fn get_checked(ctx: &'c Context, element_type: impl Into<Ty<'c>>) -> Result<Self> {
        Self::unique_checked(ctx, element_type.into())
    }
}

impl Print for UnrankedTensor<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("tensor<*x").ty(self.element_type).text(">");
    }
}

crate::view! {
    /// A ranked or unranked tensor type. It has the methods of [`ShapedType`].
    ///
    /// ```
    /// use attrium::prelude::*;
    ///
    /// let ctx = Context::new();
    /// assert_eq!(ctx.parse_type("tensor<*xf32>")?.cast::<TensorType>()?.rank(), None);
    /// assert!(!ctx.parse_type("vector<4xf32>")?.isa::<TensorType>());
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct TensorType(ShapedType) in Ty
        if |ty| ty.isa::<RankedTensorType>() || ty.isa::<UnrankedTensorType>();
}

impl<'c> From<RankedTensorType<'c>> for TensorType<'c> {
    #[inline]
    fn from(ty: RankedTensorType<'c>) -> Self {
        Self(ty.into())
    }
}

impl<'c> From<UnrankedTensorType<'c>> for TensorType<'c> {
    #[inline]
    fn from(ty: UnrankedTensorType<'c>) -> Self {
        Self(ty.into())
    }
}

fn verify_element(ty: Ty<'_>) -> Result<()> {
    let is_compound = || ty.isa::<ComplexType>() || ty.isa::<VectorType>();
    ensure!(
        ty.bit_width().is_some() || is_compound() || is_from_dialect(ty.node()),
        "invalid tensor element type: `{}`",
        brief(ty.node())
    );
    Ok(())
}

/// Refuses the kinds that MLIR's parser does not look for after the element type.
fn verify_encoding(encoding: Attr<'_>) -> Result<()> {
    ensure!(
        !(encoding.isa::<DenseArrayAttr>() || encoding.isa::<StridedLayoutAttr>() || encoding.isa::<DistinctAttr>()),
        "`{}` cannot be the encoding of a tensor",
        brief(encoding.node())
    );
    Ok(())
}

pub(in crate::builtin) fn parse<'c>(parser: &mut Parser<'c>) -> Result<Ty<'c>> {
    let (ctx, mut shape) = (parser.context(), DimBuffer::new());
    let is_ranked = parse_shape(parser, &mut shape)?;
    let element_type = parser.likely_scalar_type()?;
    let has_encoding = parser.eat(",") && !parser.peek(">");
    let encoding = has_encoding.then(|| parser.attr()).transpose()?;
    parser.require(">", "in tensor type")?;
    if is_ranked {
        return RankedTensorType::get_checked(ctx, &shape, element_type, encoding).map(Handle::erase);
    }
    ensure!(encoding.is_none(), "cannot apply encoding to unranked tensor");
    UnrankedTensorType::get_checked(ctx, element_type).map(Handle::erase)
}
