//! The unit attribute, types as attributes, and the view of attributes that have a type.

use crate::asm::{Print, Printer};
use crate::builtin::frequent::Frequent;
use crate::{Attr, Attribute, Context, Ty};

/// `unit`: an attribute whose presence is all that it says.
///
/// ```
/// use attrium::prelude::*;
///
/// assert_eq!(UnitAttr::get(&Context::new()).to_string(), "unit");
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, mnemonic = "unit", constructor = unique, format = "`` `unit`")]
pub struct Unit;

impl<'c> UnitAttr<'c> {
    /// The attribute.
    #[inline]
    pub fn get(ctx: &'c Context) -> Self {
        Frequent::UNIT.get(ctx, move || Self::unique(ctx))
    }
}

/// A type, where an attribute is expected.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// assert_eq!(ctx.parse_attr("i32")?.cast::<TypeAttr>()?.value(), ctx.i32_type());
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, name = TypeAttr, mnemonic = "type", constructor = unique)]
#[attr(format = custom, starts_with = "type")]
pub struct TypeValue<'c> {
    /// The type.
    value: Ty<'c>,
}

impl<'c> TypeAttr<'c> {
    /// The attribute that holds a type.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, value: impl Into<Ty<'c>>) -> Self {
        Self::unique(ctx, value.into())
    }
}

impl Print for TypeValue<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.ty(self.value);
    }
}

crate::view! {
    /// An attribute that has a type: a number, a string, elements, or a dialect's with a self type.
    ///
    /// ```
    /// use attrium::prelude::*;
    ///
    /// let ctx = Context::new();
    /// assert_eq!(ctx.parse_attr("1.5 : f32")?.cast::<TypedAttr>()?.ty(), ctx.f32_type());
    /// assert!(!ctx.parse_attr("[]")?.isa::<TypedAttr>());
    /// # Ok::<(), attrium::Error>(())
    /// ```
    pub struct TypedAttr(Attr) in Attr if |attr| attr.ty().is_some();
}

impl<'c> TypedAttr<'c> {
    /// The attribute's type.
    #[inline]
    pub fn ty(self) -> Ty<'c> {
        self.0.ty().expect("the view admits only attributes with a type")
    }
}

macro_rules! typed_from {
    ($($handle:ident),*) => {$(
        impl<'c> From<crate::builtin::$handle<'c>> for TypedAttr<'c> {
            #[inline]
            fn from(attr: crate::builtin::$handle<'c>) -> Self {
                Self(attr.into())
            }
        }
    )*};
}

typed_from!(IntegerAttr, BoolAttr, FloatAttr, StringAttr, ElementsAttr, DenseElementsAttr, DenseResourceElementsAttr);
