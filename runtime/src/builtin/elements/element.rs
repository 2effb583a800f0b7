//! The Rust types that elements are read and written as.

use bstr::BStr;

use super::encoding::{Encoding, Form, Scalar};
use crate::builtin::{ArrayAttr, FloatAttr, IndexType, IntegerAttr, Signedness, StringAttr};
use crate::num::{Float, FloatFormat, Int};
use crate::{Attr, Handle, Result, bail, ensure};

/// A Rust type that the elements of a dense attribute can be read and written as.
///
/// | Rust type | Element types |
/// |---|---|
/// | `bool` | one-bit integers |
/// | `i8` to `i128` | signless and signed integers of that width; `i64` also `index` |
/// | `u8` to `u128` | signless and unsigned integers of that width; `u64` also `index` |
/// | `f32`, `f64` | that type |
/// | [`Int`] | all integers, and `index` |
/// | [`Float`] | all floats |
/// | `[T; 2]` | complex numbers whose parts are `T` |
/// | `&BStr` | every type that is no number |
/// | [`Attr`] | all; a complex number is an array of two |
///
/// The trait is sealed.
///
/// ```
/// use attrium::builtin::{DenseElementsAttr, Element};
/// use attrium::{num::Int, prelude::*};
///
/// fn first<'c, T: Element<'c>>(dense: DenseElementsAttr<'c>) -> Option<T> {
///     dense.values()?.next()
/// }
///
/// let ctx = Context::new();
/// let dense = ctx.parse_attr("dense<[-1, 2]> : tensor<2xi8>")?.cast()?;
/// assert_eq!(first::<u8>(dense), Some(255));
/// assert_eq!(first::<Int>(dense), Some(Int::from_i64(8, -1)));
/// assert_eq!(first::<f32>(dense), None);
/// # Ok::<(), attrium::Error>(())
/// ```
pub trait Element<'c>: Codec<'c> {}

/// An [`Element`] whose memory is its stored form, so that a buffer can be borrowed as a slice of
/// it: a primitive number, or a pair of those.
///
/// ```
/// use attrium::builtin::{DenseElementsAttr, PlainElement};
/// use attrium::prelude::*;
///
/// fn front<'c, T: PlainElement<'c>>(dense: DenseElementsAttr<'c>) -> Option<&'c [T]> {
///     dense.as_slice()?.get(..1)
/// }
///
/// let ctx = Context::new();
/// let dense = ctx.parse_attr("dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i16>>")?.cast()?;
/// assert_eq!(front::<[i16; 2]>(dense), Some(&[[1, 2]][..]));
/// # Ok::<(), attrium::Error>(())
/// ```
pub trait PlainElement<'c>: Element<'c> + Plain {}

/// What an [`Element`] does, out of users' reach.
pub trait Codec<'c>: Sized {
    fn fits(encoding: Encoding<'c>) -> bool;

    /// Reads one element of an encoding that `fits`.
    fn read(encoding: Encoding<'c>, bytes: &'c [u8]) -> Self;

    /// Appends one element of an encoding that `fits`.
    fn write(&self, encoding: Encoding<'c>, out: &mut Vec<u8>) -> Result<()>;

    /// What `write` would append for each of `values`, if that is their memory.
    fn memory(_values: &[Self]) -> Option<&[u8]> {
        None
    }
}

/// What a [`PlainElement`] does, out of users' reach.
pub trait Plain: bytemuck::Pod {}

impl<'c, T: Codec<'c>> Element<'c> for T {}

impl<'c, T: Codec<'c> + Plain> PlainElement<'c> for T {}

#[inline]
pub(super) fn check_fit<'c, T: Codec<'c>>(encoding: Encoding<'c>) -> Result<()> {
    ensure!(T::fits(encoding), "elements of type '{}' are not values of `{}`", encoding.ty, std::any::type_name::<T>());
    Ok(())
}

fn is_integer(encoding: Encoding<'_>, bits: u32, excluded: Signedness) -> bool {
    matches!(encoding.form, Form::Scalar(Scalar::Int { width, signedness })
        if width == bits && (signedness != excluded || encoding.ty.isa::<IndexType<'_>>()))
}

macro_rules! numbers {
    ($($($number:ty),+ => |$encoding:ident| $fits:expr;)*) => {$($(
        impl<'c> Codec<'c> for $number {
            #[inline]
            fn fits($encoding: Encoding<'c>) -> bool {
                $fits
            }

            #[inline]
            fn read(_: Encoding<'c>, bytes: &'c [u8]) -> Self {
                bytemuck::pod_read_unaligned(bytes)
            }

            #[inline]
            fn write(&self, _: Encoding<'c>, out: &mut Vec<u8>) -> Result<()> {
                out.extend_from_slice(&self.to_le_bytes());
                Ok(())
            }

            #[inline]
            fn memory(values: &[Self]) -> Option<&[u8]> {
                Some(bytemuck::cast_slice(values))
            }
        }

        impl Plain for $number {}

        impl Plain for [$number; 2] {}
    )+)*};
}

numbers! {
    i8, i16, i32, i64, i128 => |encoding| is_integer(encoding, Self::BITS, Signedness::Unsigned);
    u8, u16, u32, u64, u128 => |encoding| is_integer(encoding, Self::BITS, Signedness::Signed);
    f32 => |encoding| encoding.form == Form::Scalar(Scalar::Float(FloatFormat::F32));
    f64 => |encoding| encoding.form == Form::Scalar(Scalar::Float(FloatFormat::F64));
}

impl<'c> Codec<'c> for bool {
    fn fits(encoding: Encoding<'c>) -> bool {
        encoding.is_bit()
    }

    #[inline]
    fn read(_: Encoding<'c>, bytes: &'c [u8]) -> Self {
        bytes[0] != 0
    }

    #[inline]
    fn write(&self, _: Encoding<'c>, out: &mut Vec<u8>) -> Result<()> {
        out.push(u8::from(*self));
        Ok(())
    }

    fn memory(values: &[Self]) -> Option<&[u8]> {
        Some(bytemuck::cast_slice(values))
    }
}

impl<'c> Codec<'c> for Int {
    fn fits(encoding: Encoding<'c>) -> bool {
        matches!(encoding.form, Form::Scalar(Scalar::Int { .. }))
    }

    #[inline]
    fn read(encoding: Encoding<'c>, bytes: &'c [u8]) -> Self {
        Self::from_le_bytes(encoding.scalar().map_or(0, Scalar::width), bytes)
    }

    #[inline]
    fn write(&self, encoding: Encoding<'c>, out: &mut Vec<u8>) -> Result<()> {
        let width = self.width();
        ensure!(
            encoding.scalar().map(Scalar::width) == Some(width),
            "an integer of {width} bits is no value of '{}'",
            encoding.ty
        );
        self.write_le_bytes(out);
        Ok(())
    }
}

#[inline]
pub(super) fn read_float(format: FloatFormat, bytes: &[u8]) -> Float {
    let bits = match <[u8; 4]>::try_from(bytes) {
        Ok(single) => u32::from_le_bytes(single).into(),
        Err(_) => bytes.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte)),
    };
    Float::from_bits(format, bits)
}

#[inline]
pub(super) fn write_float(value: Float, out: &mut Vec<u8>) {
    // A copy of fixed size is one store, where one of variable size is a call.
    let end = out.len() + Scalar::Float(value.format()).size();
    out.extend_from_slice(&value.bits().to_le_bytes());
    out.truncate(end);
}

impl<'c> Codec<'c> for Float {
    fn fits(encoding: Encoding<'c>) -> bool {
        matches!(encoding.form, Form::Scalar(Scalar::Float(_)))
    }

    #[inline]
    fn read(encoding: Encoding<'c>, bytes: &'c [u8]) -> Self {
        let Form::Scalar(Scalar::Float(format)) = encoding.form else { unreachable!("the encoding fits") };
        read_float(format, bytes)
    }

    #[inline]
    fn write(&self, encoding: Encoding<'c>, out: &mut Vec<u8>) -> Result<()> {
        ensure!(
            encoding.form == Form::Scalar(Scalar::Float(self.format())),
            "`{self:?}` is no value of '{}'",
            encoding.ty
        );
        write_float(*self, out);
        Ok(())
    }
}

impl<'c, T: Codec<'c>> Codec<'c> for [T; 2] {
    fn fits(encoding: Encoding<'c>) -> bool {
        encoding.part().is_some_and(T::fits)
    }

    fn read(encoding: Encoding<'c>, bytes: &'c [u8]) -> Self {
        let part = encoding.part().expect("the encoding fits");
        <[_; 2]>::from(bytes.split_at(part.size())).map(|bytes| T::read(part, bytes))
    }

    fn write(&self, encoding: Encoding<'c>, out: &mut Vec<u8>) -> Result<()> {
        let part = encoding.part().expect("the encoding fits");
        self.iter().try_for_each(|value| value.write(part, out))
    }

    fn memory(values: &[Self]) -> Option<&[u8]> {
        T::memory(values.as_flattened())
    }
}

impl<'c> Codec<'c> for &'c BStr {
    fn fits(encoding: Encoding<'c>) -> bool {
        encoding.form == Form::String
    }

    fn read(_: Encoding<'c>, bytes: &'c [u8]) -> Self {
        BStr::new(bytes)
    }

    fn write(&self, _: Encoding<'c>, out: &mut Vec<u8>) -> Result<()> {
        out.extend_from_slice(self);
        Ok(())
    }
}

impl<'c> Codec<'c> for Attr<'c> {
    fn fits(_: Encoding<'c>) -> bool {
        true
    }

    fn read(encoding: Encoding<'c>, bytes: &'c [u8]) -> Self {
        let (ctx, ty) = (encoding.ty.context(), encoding.ty);
        match encoding.form {
            Form::Scalar(Scalar::Int { .. }) => IntegerAttr::from_int(ctx, ty, &Int::read(encoding, bytes)).into(),
            Form::Scalar(Scalar::Float(format)) => FloatAttr::from_float(ctx, read_float(format, bytes)).into(),
            Form::Complex(_) => ArrayAttr::get(ctx, &<[Self; 2]>::read(encoding, bytes)).into(),
            Form::String => StringAttr::with_type(ctx, bytes, ty).into(),
        }
    }

    fn write(&self, encoding: Encoding<'c>, out: &mut Vec<u8>) -> Result<()> {
        match encoding.form {
            Form::Scalar(_) if self.ty() != Some(encoding.ty) => {
                bail!("`{}` is no value of '{}'", crate::asm::brief(self.node()), encoding.ty)
            }
            Form::Scalar(Scalar::Int { .. }) => self.cast::<IntegerAttr<'_>>()?.value().write(encoding, out),
            Form::Scalar(Scalar::Float(_)) => Codec::write(&self.cast::<FloatAttr<'_>>()?.value(), encoding, out),
            Form::Complex(_) => match <&[Self; 2]>::try_from(self.cast::<ArrayAttr<'_>>()?.elements()) {
                Ok(parts) => parts.write(encoding, out),
                Err(_) => bail!("a value of '{}' is an array of two parts", encoding.ty),
            },
            Form::String => self.cast::<StringAttr<'_>>()?.value().write(encoding, out),
        }
    }
}
