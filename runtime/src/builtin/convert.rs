//! Rust values as attributes, and back.

use crate::asm::brief;
use crate::builtin::{ArrayAttr, BoolAttr, FloatAttr, IntegerAttr, IntegerType, StringAttr, TypeAttr, UnitAttr};
use crate::num::{Float, FloatFormat, Int};
use crate::{Attr, BStr, BString, Context, Error, Handle, Result, Ty};

/// A Rust value that has an attribute. [`Context::attr`] is the usual way to call it.
///
/// | Value | Attribute |
/// |---|---|
/// | `()` | `unit` |
/// | `bool` | `true`, `false` |
/// | `i8` to `i128`, `&Int` | a signless integer of that width |
/// | `u8` to `u128` | an unsigned integer of that width |
/// | `f32`, `f64`, [`Float`] | a float of that format |
/// | `&str`, `String`, `&BStr`, `BString` | a string |
/// | [`Ty`] | a [`TypeAttr`] |
/// | an array, slice or `Vec` of these | an [`ArrayAttr`] |
/// | an attribute | itself |
///
/// The way back is `TryFrom<Attr>`, which fails for a wrong kind or a value that does not fit.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let sizes = ctx.attr([1_i32, 300]).erase();
/// assert_eq!(sizes.to_string(), "[1 : i32, 300 : i32]");
/// assert_eq!(Vec::<u16>::try_from(sizes)?, [1, 300]);
/// assert!(Vec::<u8>::try_from(sizes).is_err());
/// # Ok::<(), attrium::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no attribute",
    note = "bools, sized numbers, strings, `Ty`, attributes and lists of those do; for an `index`, use `index_attr`"
)]
pub trait IntoAttr<'c> {
    /// The kind of attribute.
    type Attr: Handle<'c, Erased = Attr<'c>>;

    /// The attribute for the value.
    fn into_attr(self, ctx: &'c Context) -> Self::Attr;
}

#[diagnostic::do_not_recommend]
impl<'c, H: Handle<'c, Erased = Attr<'c>>> IntoAttr<'c> for H {
    type Attr = H;

    #[inline]
    fn into_attr(self, _: &'c Context) -> H {
        self
    }
}

macro_rules! into_attr {
    ($($([$($generics:tt)*])? for $($source:ty),+ => $attr:ident: |$ctx:ident, $value:pat_param| $make:expr;)*) => {
        $(into_attr!(@each [$($($generics)*)?] $($source),+ => $attr, $ctx, $value, $make);)*
    };
    (@each $generics:tt $($source:ty),+ => $attr:ident, $ctx:ident, $value:pat_param, $make:expr) => {
        $(into_attr!(@one $generics $source => $attr, $ctx, $value, $make);)+
    };
    (@one [$($generics:tt)*] $source:ty => $attr:ident, $ctx:ident, $value:pat_param, $make:expr) => {
        impl<'c, $($generics)*> IntoAttr<'c> for $source {
            type Attr = $attr<'c>;

            #[inline]
            #[allow(clippy::useless_conversion, reason = "one type of each group is the widest")]
            fn into_attr(self, $ctx: &'c Context) -> Self::Attr {
                let $value = self;
                $make
            }
        }
    };
}

into_attr! {
    for () => UnitAttr: |ctx, ()| UnitAttr::get(ctx);
    for bool => BoolAttr: |ctx, value| BoolAttr::get(ctx, value);
    for i8, i16, i32, i64 => IntegerAttr: |ctx, value| {
        IntegerAttr::get(ctx, IntegerType::get(ctx, Self::BITS), i64::from(value))
    };
    for i128 => IntegerAttr: |ctx, value| Int::from_i128(128, value).into_attr(ctx);
    for u8, u16, u32, u64, u128 => IntegerAttr: |ctx, value| {
        let value = Int::from_u128(Self::BITS, u128::from(value));
        IntegerAttr::from_int(ctx, IntegerType::unsigned(ctx, Self::BITS), &value)
    };
    for &Int => IntegerAttr: |ctx, value| IntegerAttr::from_int(ctx, IntegerType::get(ctx, value.width()), value);
    for f32, f64, Float => FloatAttr: |ctx, value| FloatAttr::from_float(ctx, Float::from(value));
    for &str, String, &String, &BStr, BString => StringAttr: |ctx, value| StringAttr::get(ctx, value);
    for Ty<'c> => TypeAttr: |ctx, value| TypeAttr::get(ctx, value);
    [T: IntoAttr<'c>] for Vec<T> => ArrayAttr: |ctx, values| ctx.array_attr(values);
    [T: IntoAttr<'c>, const N: usize] for [T; N] => ArrayAttr: |ctx, values| ctx.array_attr(values);
    [T: IntoAttr<'c> + Clone] for &[T] => ArrayAttr: |ctx, values| ctx.array_attr(values.iter().cloned());
}

#[cold]
fn does_not_fit<T>(attr: Attr<'_>) -> Error {
    Error::new(format_args!("`{}` does not fit `{}`", brief(attr.node()), std::any::type_name::<T>()))
}

/// `TryFrom` for a kind and for `Attr`, from a function that gives the value if it fits.
macro_rules! try_from_attr {
    ($kind:ident => $($target:ty),+: $convert:expr) => {$(
        impl<'c> TryFrom<$kind<'c>> for $target {
            type Error = Error;

            #[inline]
            #[allow(clippy::useless_conversion, reason = "one type of each group is the widest")]
            fn try_from(attr: $kind<'c>) -> Result<Self> {
                let convert: fn($kind<'c>) -> Option<Self> = $convert;
                convert(attr).ok_or_else(|| does_not_fit::<Self>(attr.erase()))
            }
        }

        impl<'c> TryFrom<Attr<'c>> for $target {
            type Error = Error;

            #[inline]
            fn try_from(attr: Attr<'c>) -> Result<Self> {
                attr.cast::<$kind<'c>>()?.try_into()
            }
        }
    )+};
}

// A signless integer is read with the signedness of the Rust type.
try_from_attr!(IntegerAttr => i8, i16, i32, i64, isize: |attr| attr.to_i64()?.try_into().ok());
try_from_attr!(IntegerAttr => u8, u16, u32, u64, usize: |attr| attr.to_u64()?.try_into().ok());
try_from_attr!(IntegerAttr => i128: IntegerAttr::to_i128);
try_from_attr!(IntegerAttr => u128: IntegerAttr::to_u128);
try_from_attr!(BoolAttr => bool: |attr| Some(attr.value()));
try_from_attr!(FloatAttr => f32: |attr| exactly(attr, FloatFormat::F32).map(Float::to_f32));
try_from_attr!(FloatAttr => f64: |attr| exactly(attr, FloatFormat::F64).map(Float::to_f64));
try_from_attr!(StringAttr => &'c str: StringAttr::as_str);
try_from_attr!(StringAttr => String: |attr| attr.as_str().map(String::from));
try_from_attr!(StringAttr => &'c BStr: |attr| Some(attr.value()));

/// The value in a format that loses none of it. A NaN stays a NaN.
fn exactly(attr: FloatAttr<'_>, format: FloatFormat) -> Option<Float> {
    let value = attr.value();
    if value.is_nan() { Some(value.convert(format)) } else { value.convert_exact(format) }
}

impl<'c, T: TryFrom<Attr<'c>, Error = Error>> TryFrom<ArrayAttr<'c>> for Vec<T> {
    type Error = Error;

    fn try_from(array: ArrayAttr<'c>) -> Result<Self> {
        array.iter().map(T::try_from).collect()
    }
}

impl<'c, T: TryFrom<Attr<'c>, Error = Error>> TryFrom<Attr<'c>> for Vec<T> {
    type Error = Error;

    fn try_from(attr: Attr<'c>) -> Result<Self> {
        attr.cast::<ArrayAttr<'c>>()?.try_into()
    }
}
