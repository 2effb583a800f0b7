//! Integer and bool attributes, and the parser of number literals.

use super::float::FloatAttr;
use crate::asm::{Number, NumberForm, Parser, Print, Printer, brief};
use crate::builtin::frequent::Frequent;
use crate::builtin::{FloatType, IndexType, IntegerType, Signedness};
use crate::format::{Start, Syntax};
use crate::num::Int;
use crate::{Attr, Attribute, BStr, Context, Error, Handle, Parameter, Result, Ty, bail, ensure};

/// `-5 : i32`: an integer of any width and signedness, or an `index`.
///
/// A signless type takes both the signed and the unsigned range of its width, and prints signed.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let byte = IntegerAttr::get(&ctx, ctx.i8_type(), 255);
/// assert_eq!(byte.to_string(), "-1 : i8");
/// assert_eq!((byte.to_i64(), byte.to_u64()), (Some(-1), Some(255)));
/// assert!(IntegerAttr::get_checked(&ctx, ctx.i8_type(), 256).is_err());
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "integer", constructor = unique)]
#[attr(normalize = Self::normalize, verify = Self::verify)]
#[attr(format = custom, starts_with = "integer `-` `true` `false`")]
pub struct Integer<'c> {
    /// An integer type or `index`.
    #[attr(self_type)]
    ty: Ty<'c>,
    /// The number that is printed.
    #[attr(no_accessor)]
    number: Whole<'c>,
}

/// A whole number, in the one form that it has. Keeping the number rather than the type's bits
/// means that a hit needs no look at the type, and that a small value of a wide type stays small.
#[derive(Parameter, Clone, Copy)]
#[attr(crate = crate)]
pub enum Whole<'c> {
    /// One that fits.
    Small(i64),
    /// The fewest little-endian bytes that hold it in two's complement.
    Large(&'c BStr),
}

impl Whole<'_> {
    /// The number, as the signed value of an integer that is wide enough.
    #[inline]
    fn to_int(self) -> Int {
        match self {
            Self::Small(value) => Int::from_i64(64, value),
            Self::Large(bytes) => Int::from_le_bytes(bytes.len() as u32 * 8, bytes),
        }
    }
}

/// The width of a type, and which values it takes. `index` takes those of a signed type.
#[inline]
fn range_of(ty: Ty<'_>) -> Result<(u32, Signedness)> {
    match ty.dyn_cast::<IntegerType>() {
        Some(ty) => Ok((ty.width(), ty.signedness())),
        None if ty.isa::<IndexType>() => Ok((IndexType::STORAGE_WIDTH, Signedness::Signed)),
        None => bail!("integer literal not valid for specified type `{}`", brief(ty.node())),
    }
}

#[cold]
fn out_of_range(ty: Ty<'_>) -> Error {
    Error::new(format_args!("integer constant out of range for attribute of type `{ty}`"))
}

impl Integer<'_> {
    /// Turns the unsigned reading of a signless integer into the signed one.
    fn normalize(&mut self) {
        if let Whole::Small(value @ 1..) = self.number
            && let Ok((width @ 1..64, Signedness::Signless)) = range_of(self.ty)
            && value >> (width - 1) == 1
        {
            self.number = Whole::Small(value | -1 << width);
        }
    }

    fn verify(&self) -> Result<()> {
        let (width, signedness) = range_of(self.ty)?;
        let number = self.number.to_int();
        if let Whole::Large(bytes) = self.number {
            let is_shortest = bytes.len() > 8 && bytes.len() == number.signed_bits().div_ceil(8) as usize;
            ensure!(is_shortest, "an integer must be in its shortest form");
        }
        let fits = match signedness {
            Signedness::Unsigned => !number.is_negative() && number.unsigned_bits() <= width,
            _ => number.signed_bits() <= width,
        };
        if fits { Ok(()) } else { Err(out_of_range(self.ty)) }
    }

    /// Prints the number without its type.
    #[inline]
    pub(super) fn print_number(&self, printer: &mut Printer<'_>) {
        match self.number {
            Whole::Small(value) => _ = printer.integer(value),
            large => large.to_int().write_decimal(true, &mut printer.out),
        }
    }
}

impl<'c> IntegerAttr<'c> {
    /// The number as a value of a type. Panics where [`get_checked`](Self::get_checked) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, ty: impl Into<Ty<'c>>, value: i64) -> Self {
        crate::error::or_panic(Self::get_checked(ctx, ty, value))
    }

    /// The number as a value of a type.
    ///
    /// # Errors
    ///
    /// If the type is neither an integer type nor `index`, or the number is out of its range.
    #[inline]
    pub fn get_checked(ctx: &'c Context, ty: impl Into<Ty<'c>>, value: i64) -> Result<Self> {
        Self::unique_checked(ctx, ty.into(), &Whole::Small(value))
    }

    /// The value of a type that has the given bits. Panics where
    /// [`from_int_checked`](Self::from_int_checked) fails.
    #[inline]
    #[track_caller]
    pub fn from_int(ctx: &'c Context, ty: impl Into<Ty<'c>>, value: &Int) -> Self {
        crate::error::or_panic(Self::from_int_checked(ctx, ty, value))
    }

    /// The value of a type that has the given bits.
    ///
    /// # Errors
    ///
    /// If the type is neither an integer type nor `index`, or its width is not the value's.
    #[inline]
    pub fn from_int_checked(ctx: &'c Context, ty: impl Into<Ty<'c>>, value: &Int) -> Result<Self> {
        let ty = ty.into();
        let (width, signedness) = range_of(ty)?;
        ensure!(
            width == value.width(),
            "integer type bit width ({width}) doesn't match value bit width ({})",
            value.width()
        );
        match signedness {
            Signedness::Unsigned => Self::from_signed(ctx, ty, &value.zero_extend(width + 1)),
            _ => Self::from_signed(ctx, ty, value),
        }
    }

    /// The attribute whose number is the signed value of `number`.
    #[inline]
    fn from_signed(ctx: &'c Context, ty: Ty<'c>, number: &Int) -> Result<Self> {
        if let Some(small) = number.to_i64() {
            return Self::get_checked(ctx, ty, small);
        }
        let mut bytes = Vec::new();
        number.signed_resize(number.signed_bits().next_multiple_of(8)).write_le_bytes(&mut bytes);
        Self::unique_checked(ctx, ty, &Whole::Large(BStr::new(&bytes)))
    }

    /// The bits, at the width of the type.
    #[inline]
    pub fn value(self) -> Int {
        let width = self.ty.bit_width().unwrap_or(IndexType::STORAGE_WIDTH);
        self.number.to_int().signed_resize(width)
    }

    /// The number, if it fits. A signless integer is read as signed, so `true` is -1.
    #[inline]
    pub fn to_i64(self) -> Option<i64> {
        match self.number {
            Whole::Small(value) => Some(value),
            Whole::Large(_) => None,
        }
    }

    /// The number, if it fits. A signless integer is read as unsigned.
    #[inline]
    pub fn to_u64(self) -> Option<u64> {
        self.to_u128()?.try_into().ok()
    }

    /// The number, if it fits. A signless integer is read as signed.
    pub fn to_i128(self) -> Option<i128> {
        self.number.to_int().to_i128()
    }

    /// The number, if it fits. A signless integer is read as unsigned.
    #[inline]
    pub fn to_u128(self) -> Option<u128> {
        let value = self.value();
        let is_signed = matches!(range_of(self.ty), Ok((_, Signedness::Signed)));
        if is_signed && value.is_negative() { None } else { value.to_u128() }
    }
}

impl Print for Integer<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        match self.ty.dyn_cast::<IntegerType>() {
            Some(ty) if ty.width() == 1 && ty.is_signless() => {
                printer.text(if matches!(self.number, Whole::Small(0)) { "false" } else { "true" });
            }
            Some(ty) => {
                self.print_number(printer);
                Print::print(&*ty, printer.text(" : "));
            }
            None => {
                self.print_number(printer);
                printer.text(" : index");
            }
        }
    }
}

crate::__view! {
    /// `true` or `false`: an [`IntegerAttr`] of type `i1`.
    ///
    /// ```
    /// use attrium::prelude::*;
    ///
    /// let ctx = Context::new();
    /// assert!(ctx.parse_attr("1 : i1")?.cast::<BoolAttr>()?.value());
    /// assert_eq!(BoolAttr::get(&ctx, false).to_string(), "false");
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct BoolAttr<'c>(IntegerAttr) in Attr if |attr| attr.ty().is_signless_integer(1);
    const SYNTAX: Syntax =
        Syntax::leaf(&[Start::Literal("true"), Start::Literal("false"), Start::Literal("#")]);
}

impl<'c> BoolAttr<'c> {
    /// The attribute for a bool.
    #[inline]
    pub fn get(ctx: &'c Context, value: bool) -> Self {
        let make = move || IntegerAttr::get(ctx, IntegerType::get(ctx, 1), value.into());
        Self(Frequent::bool(value).get(ctx, make))
    }

    /// The bool.
    #[inline]
    pub fn value(self) -> bool {
        self.0.to_i64() != Some(0)
    }
}

impl<'c> From<BoolAttr<'c>> for IntegerAttr<'c> {
    #[inline]
    fn from(attr: BoolAttr<'c>) -> Self {
        attr.0
    }
}

/// Parses an integer or a float, which the type after the literal decides between.
pub(in crate::builtin) fn parse_number<'c>(parser: &mut Parser<'c>) -> Result<Attr<'c>> {
    let ctx = parser.context();
    let literal = parser.number("constant integer or floating point value")?;
    let ty = match literal.form {
        _ if parser.lexer.eat_byte(b':') => parser.likely_scalar_type()?,
        NumberForm::Float => ctx.f64_type(),
        NumberForm::Decimal | NumberForm::Hex => ctx.i64_type(),
    };
    number_of_type(ctx, ty, literal)
}

#[inline]
pub(super) fn number_of_type<'c>(ctx: &'c Context, ty: Ty<'c>, literal: Number<'_>) -> Result<Attr<'c>> {
    match ty.dyn_cast::<FloatType>() {
        Some(float) => FloatAttr::unique_checked(ctx, ty, literal.to_float(float.format())?).map(Handle::erase),
        None if literal.form == NumberForm::Float => Err(super::float::invalid_type(ty)),
        None => from_literal(ctx, ty, literal).map(Handle::erase),
    }
}

#[inline]
fn from_literal<'c>(ctx: &'c Context, ty: Ty<'c>, literal: Number<'_>) -> Result<IntegerAttr<'c>> {
    if literal.negative && range_of(ty)?.1 == Signedness::Unsigned {
        bail!("negative integer literal not valid for unsigned integer type");
    }
    match literal.magnitude().map(i64::try_from) {
        Some(Ok(0)) if literal.negative => Err(out_of_range(ty)),
        Some(Ok(small)) => IntegerAttr::get_checked(ctx, ty, if literal.negative { -small } else { small }),
        _ => from_long_literal(ctx, ty, literal),
    }
}

fn from_long_literal<'c>(ctx: &'c Context, ty: Ty<'c>, literal: Number<'_>) -> Result<IntegerAttr<'c>> {
    let magnitude = literal.big_magnitude();
    let widened = || magnitude.zero_extend(magnitude.width() + 1);
    let number = match range_of(ty)? {
        _ if literal.negative => widened().wrapping_neg(),
        (width, Signedness::Signless) if width == magnitude.width() => magnitude,
        _ => widened(),
    };
    IntegerAttr::from_signed(ctx, ty, &number)
}
