//! Vector types.

use smallvec::{SmallVec, smallvec};

use crate::asm::{DimBuffer, Parser, Print, Printer, brief};
use crate::builtin::opaque::is_from_dialect;
use crate::error::or_panic;
use crate::{Context, Handle, Result, Ty, Type, ensure};

type ScalableDims = SmallVec<[bool; 8]>;

/// `vector<4x[8]xf32>`: a SIMD value. A size in brackets is scalable: a multiple of that number.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// assert_eq!(VectorType::get(&ctx, &[4], ctx.f32_type()).to_string(), "vector<4xf32>");
/// let scalable = VectorType::get_checked(&ctx, &[2, 8], ctx.i1_type(), &[false, true])?;
/// assert_eq!(scalable.to_string(), "vector<2x[8]xi1>");
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Type)]
#[ty(crate = crate, builtin, mnemonic = "vector", constructor = unique, verify = Self::verify)]
#[ty(format = custom, starts_with = "`vector`")]
pub struct Vector<'c> {
    /// The size of each dimension.
    shape: &'c [i64],
    /// The type of the elements.
    element_type: Ty<'c>,
    /// For each dimension, whether it is scalable.
    scalable_dims: &'c [bool],
}

impl Vector<'_> {
    fn verify(&self) -> Result<()> {
        let element = self.element_type;
        ensure!(
            element.bit_width().is_some() || is_from_dialect(element.node()),
            "invalid vector element type `{}`: expected an integer, index or float type, or a type of another dialect",
            brief(element.node())
        );
        for size in self.shape {
            ensure!(*size > 0, "vector types must have positive constant sizes but got {size}");
        }
        let (flags, rank) = (self.scalable_dims.len(), self.shape.len());
        ensure!(flags == rank, "number of dims must match, got {flags} and {rank}");
        Ok(())
    }
}

impl<'c> VectorType<'c> {
    /// The vector with no scalable dimension. Panics where [`get_checked`](Self::get_checked) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, shape: &[i64], element_type: impl Into<Ty<'c>>) -> Self {
        or_panic(Self::get_checked(ctx, shape, element_type, &[]))
    }

    /// The vector type. `scalable_dims` has one flag for each dimension, or none if all are fixed.
    ///
    /// # Errors
    ///
    /// If a size is not positive, the flags do not match the rank, or the element type is a
    /// builtin other than an integer, index or float.
    #[inline]
    pub fn get_checked(
        ctx: &'c Context,
        shape: &[i64],
        element_type: impl Into<Ty<'c>>,
        scalable_dims: &[bool],
    ) -> Result<Self> {
        let fixed: ScalableDims = smallvec![false; shape.len()];
        let scalable_dims = if scalable_dims.is_empty() { &fixed } else { scalable_dims };
        Self::unique_checked(ctx, shape, element_type.into(), scalable_dims)
    }

    /// Whether any dimension is scalable.
    #[inline]
    pub fn is_scalable(self) -> bool {
        self.scalable_dims.contains(&true)
    }
}

impl Print for Vector<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("vector<");
        for (&size, &scalable) in self.shape.iter().zip(self.scalable_dims) {
            match scalable {
                true => printer.text("[").integer(size).text("]x"),
                false => printer.integer(size).text("x"),
            };
        }
        printer.ty(self.element_type).text(">");
    }
}

pub(in crate::builtin) fn parse<'c>(parser: &mut Parser<'c>) -> Result<Ty<'c>> {
    let (mut shape, mut scalable_dims) = (DimBuffer::new(), ScalableDims::new());
    while matches!(parser.lexer.byte(), b'0'..=b'9' | b'[') {
        let scalable = parser.eat("[");
        shape.push(parser.static_dim()?);
        scalable_dims.push(scalable);
        parser.parts = parser.parts.saturating_add(1);
        if scalable && !parser.eat("]") {
            return Err(parser.error("missing ']' closing scalable dimension"));
        }
        parser.expect_x()?;
    }
    let element_type = parser.likely_scalar_type()?;
    parser.require(">", "in vector type")?;
    VectorType::unique_checked(parser.context(), &shape, element_type, &scalable_dims).map(Handle::erase)
}
