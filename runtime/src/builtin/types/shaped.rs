//! What vectors, tensors and memrefs share.

use super::interfaces::Shaped;
use crate::asm::{DimBuffer, Parser};
use crate::builtin::{MemRefType, RankedTensorType, TensorType, UnrankedMemRefType, UnrankedTensorType, VectorType};
use crate::{Handle, Result, Ty, ensure};

crate::view! {
    /// A vector, tensor or memref type, or a dialect's type that implements [`Shaped`].
    ///
    /// ```
    /// use attrium::prelude::*;
    ///
    /// let ctx = Context::new();
    /// let ty: ShapedType<'_> = ctx.parse_type("memref<2x3xf32, 1>")?.cast()?;
    /// assert_eq!((ty.shape(), ty.num_elements()), (Some(&[2, 3][..]), Some(6)));
    /// assert_eq!(ty.with_element_type(ctx.i8_type())?.to_string(), "memref<2x3xi8, 1>");
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct ShapedType(Ty) in Ty if |ty| Family::of(ty).is_some();
}

#[derive(Clone, Copy)]
enum Family<'c> {
    RankedTensor(RankedTensorType<'c>),
    Vector(VectorType<'c>),
    MemRef(MemRefType<'c>),
    UnrankedTensor(UnrankedTensorType<'c>),
    UnrankedMemRef(UnrankedMemRefType<'c>),
    Dialect(&'c dyn Shaped<'c>),
}

impl<'c> Family<'c> {
    #[inline]
    fn of(ty: Ty<'c>) -> Option<Self> {
        (ty.dyn_cast().map(Self::RankedTensor))
            .or_else(|| ty.dyn_cast().map(Self::Vector))
            .or_else(|| ty.dyn_cast().map(Self::MemRef))
            .or_else(|| ty.dyn_cast().map(Self::UnrankedTensor))
            .or_else(|| ty.dyn_cast().map(Self::UnrankedMemRef))
            .or_else(|| ty.interface::<dyn Shaped<'static>>().map(Self::Dialect))
    }
}

impl<'c> ShapedType<'c> {
    /// The size of a dimension that is known only at run time, written `?`. Strides and offsets
    /// use it too.
    pub const DYNAMIC: i64 = crate::asm::DYNAMIC_SIZE;

    #[inline]
    fn shaped(self) -> Family<'c> {
        Family::of(self.0).expect("the view admits only shaped types")
    }

    /// The size of each dimension, unless the type is unranked.
    #[inline]
    pub fn shape(self) -> Option<&'c [i64]> {
        match self.shaped() {
            Family::RankedTensor(ty) => Some(ty.shape()),
            Family::Vector(ty) => Some(ty.shape()),
            Family::MemRef(ty) => Some(ty.shape()),
            Family::UnrankedTensor(_) | Family::UnrankedMemRef(_) => None,
            Family::Dialect(ty) => ty.shape(),
        }
    }

    /// The type of the elements.
    #[inline]
    pub fn element_type(self) -> Ty<'c> {
        match self.shaped() {
            Family::RankedTensor(ty) => ty.element_type(),
            Family::Vector(ty) => ty.element_type(),
            Family::MemRef(ty) => ty.element_type(),
            Family::UnrankedTensor(ty) => ty.element_type(),
            Family::UnrankedMemRef(ty) => ty.element_type(),
            Family::Dialect(ty) => ty.element_type(),
        }
    }

    /// The number of dimensions, unless the type is unranked.
    #[inline]
    pub fn rank(self) -> Option<usize> {
        self.shape().map(<[i64]>::len)
    }

    /// Whether the type is ranked and has no dynamic dimension.
    #[inline]
    pub fn has_static_shape(self) -> bool {
        self.shape().is_some_and(|shape| shape.iter().all(|&size| size >= 0))
    }

    /// The number of elements, if the shape is static and the number fits an `i64`.
    /// A scalable dimension counts with its least size.
    #[inline]
    pub fn num_elements(self) -> Option<u64> {
        let shape = self.shape().filter(|shape| shape.iter().all(|&size| size >= 0))?;
        if shape.contains(&0) {
            return Some(0);
        }
        shape.iter().try_fold(1_i64, |count, &size| count.checked_mul(size)).map(i64::cast_unsigned)
    }

    /// The same type with other elements.
    ///
    /// # Errors
    ///
    /// If this kind of type cannot hold them.
    pub fn with_element_type(self, element_type: impl Into<Ty<'c>>) -> Result<Self> {
        self.rebuilt(self.shape(), element_type.into())
    }

    /// The same type with another shape. A memref loses its layout, unless the shape is the same.
    ///
    /// # Errors
    ///
    /// If this kind of type cannot have the shape, or a scalable vector would change its rank.
    pub fn with_shape(self, shape: &[i64]) -> Result<Self> {
        self.rebuilt(Some(shape), self.element_type())
    }

    fn rebuilt(self, shape: Option<&[i64]>, element: Ty<'c>) -> Result<Self> {
        let ctx = self.context();
        let tensor = |encoding| match shape {
            Some(shape) => RankedTensorType::get_checked(ctx, shape, element, encoding).map(Self::from),
            None => UnrankedTensorType::get_checked(ctx, element).map(Self::from),
        };
        let memref = |layout, space| match shape {
            Some(shape) => MemRefType::get_checked(ctx, shape, element, layout, space).map(Self::from),
            None => UnrankedMemRefType::get_checked(ctx, element, space).map(Self::from),
        };
        match self.shaped() {
            Family::RankedTensor(ty) => tensor(ty.encoding()),
            Family::UnrankedTensor(_) => tensor(None),
            Family::MemRef(ty) => memref(ty.layout().filter(|_| shape == Some(ty.shape())), ty.memory_space()),
            Family::UnrankedMemRef(ty) => memref(None, ty.memory_space()),
            Family::Dialect(ty) => ty.rebuild(ctx, shape, element)?.cast(),
            Family::Vector(ty) => {
                let scalable = if ty.is_scalable() { ty.scalable_dims() } else { &[] };
                VectorType::get_checked(ctx, shape.unwrap_or(ty.shape()), element, scalable).map(Self::from)
            }
        }
    }
}

impl Ty<'_> {
    /// The element type of a shaped type, and any other type as it is.
    #[inline]
    #[must_use]
    pub fn element_or_self(self) -> Self {
        self.dyn_cast().map_or(self, ShapedType::element_type)
    }
}

macro_rules! shaped_from {
    ($($handle:ident),*) => {$(
        impl<'c> From<$handle<'c>> for ShapedType<'c> {
            #[inline]
            fn from(ty: $handle<'c>) -> Self {
                Self(ty.erase())
            }
        }
    )*};
}

shaped_from!(VectorType, TensorType, RankedTensorType, UnrankedTensorType, MemRefType, UnrankedMemRefType);

/// Checks the sizes of a tensor or memref.
pub(super) fn verify_sizes(shape: &[i64], kind: &str) -> Result<()> {
    for &size in shape {
        ensure!(size >= 0 || size == ShapedType::DYNAMIC, "invalid {kind} dimension size {size}");
    }
    Ok(())
}

/// Parses `2x?x` into `shape`, or `*x`. Returns whether the shape is ranked.
#[inline]
pub(super) fn parse_shape(parser: &mut Parser<'_>, shape: &mut DimBuffer) -> Result<bool> {
    if parser.lexer.eat_byte(b'*') { parser.expect_x().map(|()| false) } else { parser.dims_into(shape).map(|()| true) }
}
