//! Float attributes.

use crate::asm::{Print, Printer, brief};
use crate::builtin::FloatType;
use crate::error::or_panic;
use crate::num::{Float, FloatFormat};
use crate::{Attribute, Context, Error, Handle, Result, Ty, ensure};

/// `1.5 : f32`: a float of any format. Two are the same if their bits are.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let tenth = FloatAttr::get(&ctx, ctx.f16_type(), 0.1);
/// assert_eq!(tenth.to_string(), "9.997550e-02 : f16");
/// assert_eq!(tenth.value().bits(), 0x2E66);
/// assert_ne!(ctx.attr(0.0), ctx.attr(-0.0));
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, name = FloatAttr, mnemonic = "float", constructor = unique)]
#[attr(verify = Self::verify, format = custom, starts_with = "float integer `-`")]
pub struct FloatValue<'c> {
    /// The float type of the value's format.
    #[attr(self_type)]
    ty: Ty<'c>,
    /// The value.
    value: Float,
}

#[cold]
pub(super) fn invalid_type(ty: Ty<'_>) -> Error {
    Error::new(format_args!("floating point value not valid for specified type `{}`", brief(ty.node())))
}

#[inline]
fn format_of(ty: Ty<'_>) -> Result<FloatFormat> {
    ty.dyn_cast().map(FloatType::format).ok_or_else(|| invalid_type(ty))
}

impl FloatValue<'_> {
    fn verify(&self) -> Result<()> {
        let (expected, found) = (format_of(self.ty)?, self.value.format());
        ensure!(expected == found, "a value of format `{found}` cannot have the type `{expected}`");
        Ok(())
    }

    /// Prints the value and its type. With `elide_f64`, a decimal `f64` goes without.
    #[inline]
    pub(super) fn print_value(&self, printer: &mut Printer<'_>, elide_f64: bool) {
        let (is_hex, format) = (self.value.write(&mut printer.out), self.value.format());
        if is_hex || !elide_f64 || format != FloatFormat::F64 {
            printer.text(" : ").text(format.keyword());
        }
    }
}

impl<'c> FloatAttr<'c> {
    /// The value of a type that is nearest to `value`. Panics where
    /// [`get_checked`](Self::get_checked) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, ty: impl Into<Ty<'c>>, value: f64) -> Self {
        or_panic(Self::get_checked(ctx, ty, value))
    }

    /// The value of a type that is nearest to `value`, as [`Float::from_f64`] rounds it.
    ///
    /// # Errors
    ///
    /// If the type is not a float type.
    #[inline]
    pub fn get_checked(ctx: &'c Context, ty: impl Into<Ty<'c>>, value: f64) -> Result<Self> {
        let ty = ty.into();
        Self::unique_checked(ctx, ty, Float::from_f64(format_of(ty)?, value))
    }

    /// The attribute for a value, with the type of its format.
    #[inline]
    pub fn from_float(ctx: &'c Context, value: Float) -> Self {
        Self::unique(ctx, FloatType::get(ctx, value.format()).erase(), value)
    }

    /// The nearest `f64`.
    #[inline]
    pub fn to_f64(self) -> f64 {
        self.value.to_f64()
    }
}

impl Print for FloatValue<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        self.print_value(printer, false);
    }
}
