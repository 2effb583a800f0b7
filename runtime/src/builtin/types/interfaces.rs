//! What a dialect's kinds can be to the builtin types. Each is listed under `implements`.

use crate::builtin::AffineMapAttr;
use crate::{Context, Result, Ty, bail};

/// A dialect's type that has a shape and elements. It casts to [`ShapedType`](super::shaped::ShapedType), and can be
/// the type of `dense` elements.
///
/// ```
/// use attrium::{Dims, builtin::Shaped, prelude::*};
/// # attrium::dialect! { pub Demo = "demo" { types: [Tile] } }
///
/// #[derive(Type)]
/// #[ty(mnemonic = "tile", format = "`<` $shape $element `>`", implements(Shaped<'c>))]
/// pub struct Tile<'c> { shape: Dims<'c>, element: Ty<'c> }
///
/// impl<'c> Shaped<'c> for Tile<'c> {
///     fn shape(&self) -> Option<&[i64]> {
///         Some(&self.shape)
///     }
///
///     fn element_type(&self) -> Ty<'c> {
///         self.element
///     }
/// }
///
/// # fn main() {
/// let ctx = Context::new();
/// ctx.load::<Demo>();
/// assert!(ctx.parse_attr("dense<[1, 2]> : !demo.tile<2xi8>").is_ok());
/// # }
/// ```
pub trait Shaped<'c> {
    /// The size of each dimension, unless the type is unranked.
    fn shape(&self) -> Option<&[i64]>;

    /// The type of the elements.
    fn element_type(&self) -> Ty<'c>;

    /// The same type with another shape and other elements, for `with_shape` and `with_element_type`.
    ///
    /// # Errors
    ///
    /// If there is no such type, which is what the default says of all.
    fn rebuild(&self, _ctx: &'c Context, _shape: Option<&[i64]>, _element_type: Ty<'c>) -> Result<Ty<'c>> {
        bail!("this type cannot take another shape or element type")
    }
}
crate::interface!(Shaped<'c>);

/// A dialect's attribute that checks the tensor whose encoding it is.
pub trait TensorEncoding {
    /// Runs once, before a tensor type with this encoding is stored.
    ///
    /// # Errors
    ///
    /// If the encoding does not fit the tensor.
    fn verify_encoding(&self, shape: &[i64], element_type: Ty<'_>) -> Result<()>;
}
crate::interface!(TensorEncoding);

/// A dialect's attribute that is a memref's layout, and never its memory space.
pub trait MemRefLayout {
    /// Runs once, before a memref type with this layout is stored.
    ///
    /// # Errors
    ///
    /// If the layout does not fit the shape.
    fn verify_layout(&self, shape: &[i64]) -> Result<()>;

    /// The layout as a map from indices, if it has one. A memref's strides follow from it.
    fn affine_map<'c>(&self, _ctx: &'c Context) -> Option<AffineMapAttr<'c>> {
        None
    }
}
crate::interface!(MemRefLayout);
