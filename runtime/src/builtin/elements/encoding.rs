//! How an element type lays its values out in bytes.

use crate::builtin::{ComplexType, FloatType, IndexType, IntegerType, ShapedType, Signedness};
use crate::num::{FloatFormat, Int};
use crate::{Context, Error, Handle, Result, Ty};

/// The widest element that counts as one against [`Limits::elements`](crate::Limits).
pub(super) const ORDINARY_SIZE: usize = 16;

/// An integer, index or float type. A value takes whole little-endian bytes, padded with zero bits.
#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    Int { width: u32, signedness: Signedness },
    Float(FloatFormat),
}

impl Scalar {
    pub(super) fn of(ty: Ty<'_>) -> Option<Self> {
        if let Some(integer) = ty.dyn_cast::<IntegerType<'_>>() {
            Some(Self::Int { width: integer.width(), signedness: integer.signedness() })
        } else if ty.isa::<IndexType<'_>>() {
            Some(Self::Int { width: 64, signedness: Signedness::Signed })
        } else {
            ty.dyn_cast::<FloatType<'_>>().map(|float| Self::Float(float.format()))
        }
    }

    #[inline]
    pub(super) fn width(self) -> u32 {
        match self {
            Self::Int { width, .. } => width,
            Self::Float(format) => format.width(),
        }
    }

    #[inline]
    pub(super) fn size(self) -> usize {
        self.width().div_ceil(8) as usize
    }

    /// The bits of a value's last byte that are padding.
    pub(super) fn padding(self) -> u8 {
        !(0xFF >> (self.width().wrapping_neg() % 8))
    }
}

/// What one element is.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Scalar(Scalar),
    /// The real part, then the imaginary one.
    Complex(Scalar),
    /// Any other element type has strings as its values.
    String,
}

/// An element type, with its layout.
#[derive(Clone, Copy)]
pub struct Encoding<'c> {
    pub(super) ty: Ty<'c>,
    pub(super) form: Form,
}

impl<'c> Encoding<'c> {
    pub(super) fn of(ty: Ty<'c>) -> Self {
        let complex = || Scalar::of(ty.dyn_cast::<ComplexType<'_>>()?.element_type()).map(Form::Complex);
        Self { ty, form: Scalar::of(ty).map(Form::Scalar).or_else(complex).unwrap_or(Form::String) }
    }

    /// The encoding of either part of a complex number.
    pub(super) fn part(self) -> Option<Self> {
        let Form::Complex(scalar) = self.form else { return None };
        Some(Self { ty: self.ty.dyn_cast::<ComplexType<'_>>()?.element_type(), form: Form::Scalar(scalar) })
    }

    pub(super) fn scalar(self) -> Option<Scalar> {
        match self.form {
            Form::Scalar(scalar) | Form::Complex(scalar) => Some(scalar),
            Form::String => None,
        }
    }

    /// The bytes of one element that is not packed. Zero for strings, which vary.
    #[inline]
    pub(super) fn size(self) -> usize {
        match self.form {
            Form::Scalar(scalar) => scalar.size(),
            Form::Complex(scalar) => 2 * scalar.size(),
            Form::String => 0,
        }
    }

    /// Tells apart the encodings that read the same bytes as other numbers. Attributes store it, so
    /// that replacing `f16` by `bf16` in one is an error and not a bitcast.
    #[inline]
    pub(super) fn family(self) -> u8 {
        let format = if let Some(Scalar::Float(format)) = self.scalar() { format as u8 + 1 } else { 0 };
        format << 1 | u8::from(matches!(self.form, Form::Complex(_)))
    }

    /// Whether an element is one bit.
    #[inline]
    pub(super) fn is_bit(self) -> bool {
        matches!(self.form, Form::Scalar(Scalar::Int { width: 1, .. }))
    }

    /// Whether some value in `bytes`, a whole number of elements, has a padding bit set.
    pub(super) fn has_stray_bits(self, bytes: &[u8]) -> bool {
        let padded = self.scalar().filter(|scalar| scalar.padding() != 0);
        padded.is_some_and(|scalar| {
            bytes.chunks_exact(scalar.size()).any(|value| value[value.len() - 1] & scalar.padding() != 0)
        })
    }

    pub(super) fn clear_stray_bits(self, bytes: &mut [u8]) {
        if let Some(scalar) = self.scalar().filter(|scalar| scalar.padding() != 0) {
            bytes.chunks_exact_mut(scalar.size()).for_each(|value| value[value.len() - 1] &= !scalar.padding());
        }
    }

    /// Checks that `count` elements may be made of fewer.
    pub(super) fn check_count(self, ctx: &Context, count: usize) -> Result<()> {
        let (limits, weight) = (ctx.limits(), self.size().div_ceil(ORDINARY_SIZE).max(1));
        if count > 1 && count.saturating_mul(weight) > limits.elements {
            return Err(limits.too_many_elements(format_args!("{count} values of '{}'", self.ty)));
        }
        Ok(())
    }

    /// Checks that no value in `bytes` prints with more digits than may be read, which takes long.
    pub(super) fn check_digits(self, ctx: &Context, bytes: &[u8]) -> Result<()> {
        let limits = ctx.limits();
        let Some(scalar @ Scalar::Int { width, signedness }) = self.scalar() else { return Ok(()) };
        let bits = if signedness == Signedness::Unsigned { Int::unsigned_bits } else { Int::signed_bits };
        let fits = |value| limits.has_digits_for(bits(&Int::from_le_bytes(width, value)));
        if !limits.has_digits_for(width) && !bytes.chunks_exact(scalar.size()).all(fits) {
            return Err(limits.too_many_digits(format_args!("a value of '{}'", self.ty)));
        }
        Ok(())
    }
}

/// A shaped type whose sizes are all known.
#[derive(Clone, Copy)]
pub(super) struct StaticType<'c> {
    pub(super) ty: ShapedType<'c>,
    pub(super) shape: &'c [i64],
    pub(super) len: usize,
    pub(super) encoding: Encoding<'c>,
}

impl<'c> StaticType<'c> {
    pub(super) fn new(ty: impl Into<Ty<'c>>) -> Result<Self> {
        let ty: Ty<'c> = ty.into();
        let refusal =
            |problem| Error::new(format_args!("elements literal {problem}, but is '{}'", crate::asm::brief(ty.node())));
        let shaped = ty.dyn_cast::<ShapedType<'_>>().ok_or_else(|| refusal("must be a shaped type"))?;
        let shape = shaped.shape().filter(|_| shaped.has_static_shape());
        let shape = shape.ok_or_else(|| refusal("type must have static shape"))?;
        let len = shaped.num_elements().and_then(|len| usize::try_from(len).ok());
        let len = len.ok_or_else(|| refusal("type must have a number of elements that does not overflow"))?;
        Ok(Self { ty: shaped, shape, len, encoding: Encoding::of(shaped.element_type()) })
    }
}

/// The position in row-major order of the element at `index`, if that is within `shape`.
pub(super) fn flat_index(shape: &[i64], index: &[i64]) -> Option<usize> {
    let step = |flat: i64, (&size, &at): (&i64, &i64)| {
        (0..size).contains(&at).then(|| flat.checked_mul(size)?.checked_add(at))?
    };
    let flat = shape.iter().zip(index).try_fold(0, step).filter(|_| shape.len() == index.len())?;
    usize::try_from(flat).ok()
}
