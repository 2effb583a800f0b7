//! Dense arrays: flat lists of numbers.

use smallvec::SmallVec;

use super::buffer::{Aligned, Buffer};
use super::element::check_fit;
use super::encoding::{Encoding, Form};
use super::print::print_flat;
use super::values::{Cells, Placement};
use super::{Element, PlainElement, Values};
use crate::asm::{Parser, Print, Printer};
use crate::builtin::{FloatType, IndexType, IntegerType};
use crate::error::or_panic;
use crate::format::{Start, Syntax};
use crate::num::FloatFormat;
use crate::{__view, Attribute, Context, Handle, Parameter, Result, Ty, ensure};

/// A flat list of integers or floats: `array<i32: 1, 2>`.
///
/// The element type is one bit or whole bytes wide. Each common one has a view with a simpler
/// constructor, such as [`DenseI32ArrayAttr`].
///
/// ```
/// use attrium::{builtin::DenseArrayAttr, prelude::*};
///
/// let ctx = Context::new();
/// let array = DenseArrayAttr::from_slice(&ctx, ctx.parse_type("ui8")?, &[1_u8, 255])?;
/// assert_eq!(array.to_string(), "array<ui8: 1, 255>");
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "dense_array", format = custom, starts_with = "`array`")]
#[attr(constructor = unique, verify = Self::verify)]
pub struct DenseArray<'c> {
    /// The type of each element.
    element_type: Ty<'c>,
    #[attr(no_accessor)]
    data: Aligned<'c>,
    /// See [`Encoding::family`].
    #[attr(no_accessor)]
    family: u8,
    /// The number of elements.
    len: usize,
}

/// The encoding of `ty`, if an array can hold that type.
pub(super) fn array_encoding(ty: Ty<'_>) -> Result<Encoding<'_>> {
    let encoding = Encoding::of(ty);
    let is_number = matches!(encoding.form, Form::Scalar(_)) && !ty.isa::<IndexType<'_>>();
    ensure!(is_number, "expected integer or float type, got: '{}'", crate::asm::brief(ty.node()));
    let is_whole = encoding.is_bit() || encoding.scalar().is_some_and(|scalar| scalar.padding() == 0);
    ensure!(is_whole, "element type bitwidth must be a multiple of 8");
    Ok(encoding)
}

impl<'c> DenseArray<'c> {
    fn cells(&self) -> Cells<'c> {
        let encoding = Encoding::of(self.element_type);
        Cells { encoding, placement: Placement::Strided(encoding.size()), bytes: self.data.bytes, len: self.len }
    }

    fn verify(&self, ctx: &'c Context) -> Result<()> {
        let (encoding, data) = (array_encoding(self.element_type)?, self.data.bytes);
        let fits = self.len.checked_mul(encoding.size()) == Some(data.len()) && !encoding.has_stray_bits(data);
        ensure!(
            fits && encoding.family() == self.family,
            "the {} bytes of the array are not {} values of '{}'",
            data.len(),
            self.len,
            self.element_type
        );
        encoding.check_digits(ctx, data)
    }
}

impl Print for DenseArray<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.text("array<").ty(self.element_type);
        if self.len > 0 {
            print_flat(printer.text(": "), &self.cells());
        }
        printer.text(">");
    }
}

impl<'c> DenseArrayAttr<'c> {
    /// Makes an array from its values.
    ///
    /// # Errors
    ///
    /// If an array cannot hold `element_type`, or the values are not of that type.
    pub fn from_slice<T: Element<'c>>(ctx: &'c Context, element_type: impl Into<Ty<'c>>, values: &[T]) -> Result<Self> {
        let encoding = array_encoding(element_type.into())?;
        check_fit::<T>(encoding)?;
        match T::memory(values) {
            Some(bytes) => Self::unique_checked(ctx, encoding.ty, Aligned::new(bytes), encoding.family(), values.len()),
            None => Self::from_buffer(ctx, Buffer::collect::<T>(encoding, values)?),
        }
    }

    /// Makes an array from the layout of [`raw_bytes`](Self::raw_bytes).
    ///
    /// # Errors
    ///
    /// If an array cannot hold `element_type`, or the bytes are not values of it.
    pub fn from_raw_bytes(ctx: &'c Context, element_type: impl Into<Ty<'c>>, bytes: &[u8]) -> Result<Self> {
        let encoding = array_encoding(element_type.into())?;
        Self::unique_checked(
            ctx,
            encoding.ty,
            Aligned::new(bytes),
            encoding.family(),
            bytes.len().checked_div(encoding.size()).unwrap_or(0),
        )
    }

    pub(super) fn from_buffer(ctx: &'c Context, buffer: Buffer<'c>) -> Result<Self> {
        let Buffer { encoding, bytes, len, .. } = buffer;
        Aligned::donate(bytes, |data| Self::unique_checked(ctx, encoding.ty, data, encoding.family(), len))
    }

    /// Whether there are no elements.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The elements, if `T` fits their type.
    pub fn values<T: Element<'c>>(self) -> Option<Values<'c, T>> {
        self.cells().values()
    }

    /// The elements without a copy, if `T` fits their type.
    pub fn as_slice<T: PlainElement<'c>>(self) -> Option<&'c [T]> {
        T::fits(Encoding::of(self.element_type)).then(|| bytemuck::cast_slice(self.data.bytes))
    }

    /// The elements, little-endian. A one-bit integer is a byte of 0 or 1.
    pub fn raw_bytes(self) -> &'c [u8] {
        self.data.bytes
    }

    /// As a field, an array of known element type is `[1, 2]`.
    fn print_stripped(self, printer: &mut Printer<'_>) {
        if printer.qualified {
            printer.attr(self);
        } else {
            print_flat(printer.text("["), &self.cells());
            printer.text("]");
        }
    }

    fn parse_stripped<T: Element<'c> + Parameter<'c>, View: Handle<'c, Erased = crate::Attr<'c>>>(
        parser: &mut Parser<'c>,
        element_type: Ty<'c>,
    ) -> Result<View> {
        let start = parser.position();
        let array = if parser.peek("#") || (parser.qualified && !parser.peek("[")) {
            parser.attr()
        } else {
            let mut values = SmallVec::<[T; 8]>::new();
            parser.expect("[")?;
            parser.each_until("]", |parser| parser.value().map(|value| values.push(value)))?;
            Self::from_slice(parser.context(), element_type, &values).map(Handle::erase)
        };
        array.and_then(Handle::cast).map_err(|error| error.at(parser.span_from(start)))
    }
}

macro_rules! array_views {
    ($($view:ident($element:ident as $keyword:literal) = |$ctx:ident| $ty:expr, example $values:literal;)*) => {$(
        __view! {
            #[doc = concat!("A dense array of `", $keyword, "`. As a field it is written `[a, b]`, unless it is `qualified`.")]
            ///
            /// ```
            #[doc = concat!("use attrium::{Context, builtin::", stringify!($view), "};")]
            ///
            /// let ctx = Context::new();
            #[doc = concat!("let array = ", stringify!($view), "::get(&ctx, &[", $values, "]);")]
            #[doc = concat!("assert_eq!(array.as_slice(), [", $values, "]);")]
            /// ```
            pub struct $view<'c>(DenseArrayAttr) in Attr if |array| array.element_type() == $view::element_type_in(array.context());

            const SYNTAX: Syntax = Syntax::leaf(&[Start::Literal("["), Start::Literal("#"), Start::Literal("array")]);

            fn print_field(self, printer: &mut Printer<'_>) {
                self.0.print_stripped(printer);
            }

            fn parse_field(parser: &mut Parser<'c>) -> Result<Self> {
                DenseArrayAttr::parse_stripped::<$element, Self>(parser, Self::element_type_in(parser.context()))
            }
        }

        impl<'c> $view<'c> {
            #[inline]
            fn element_type_in($ctx: &'c Context) -> Ty<'c> {
                $ty.into()
            }

            /// The array of these values.
            #[inline]
            #[track_caller]
            pub fn get(ctx: &'c Context, values: &[$element]) -> Self {
                Self(or_panic(DenseArrayAttr::from_slice(ctx, Self::element_type_in(ctx), values)))
            }

            /// The values.
            #[inline]
            pub fn as_slice(self) -> &'c [$element] {
                bytemuck::checked::cast_slice(self.raw_bytes())
            }
        }

        impl<'c> From<$view<'c>> for DenseArrayAttr<'c> {
            fn from(view: $view<'c>) -> Self {
                view.0
            }
        }
    )*};
}

array_views! {
    DenseBoolArrayAttr(bool as "i1") = |ctx| IntegerType::get(ctx, 1), example "true, false";
    DenseI8ArrayAttr(i8 as "i8") = |ctx| IntegerType::get(ctx, 8), example "2, -4";
    DenseI16ArrayAttr(i16 as "i16") = |ctx| IntegerType::get(ctx, 16), example "2, -4";
    DenseI32ArrayAttr(i32 as "i32") = |ctx| IntegerType::get(ctx, 32), example "2, -4";
    DenseI64ArrayAttr(i64 as "i64") = |ctx| IntegerType::get(ctx, 64), example "2, -4";
    DenseF32ArrayAttr(f32 as "f32") = |ctx| FloatType::get(ctx, FloatFormat::F32), example "0.5, -4.0";
    DenseF64ArrayAttr(f64 as "f64") = |ctx| FloatType::get(ctx, FloatFormat::F64), example "0.5, -4.0";
}
