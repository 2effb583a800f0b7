//! String attributes.

use crate::asm::{Parser, Print, Printer, brief};
use crate::builtin::NoneType;
use crate::builtin::frequent::Frequent;
use crate::{Attribute, BStr, Context, Handle, Result, Ty, ensure};

/// `"text"`: a string of any bytes, which may have a type.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let name = StringAttr::get(&ctx, "é");
/// assert_eq!(name.to_string(), r#""\C3\A9""#);
/// assert_eq!(name.value(), "é");
/// assert_eq!(StringAttr::get(&ctx, b"\xFF").as_str(), None);
/// ```
#[derive(Attribute)]
#[attr(crate = crate, builtin, name = StringAttr, mnemonic = "string", constructor = unique)]
#[attr(format = custom, starts_with = "string")]
pub struct Text<'c> {
    /// The bytes.
    value: &'c BStr,
    /// The type, which for most strings is `none`.
    #[attr(self_type)]
    ty: Ty<'c>,
}

impl<'c> StringAttr<'c> {
    /// The attribute for a string or bytes, with no type.
    #[inline]
    pub fn get(ctx: &'c Context, value: impl AsRef<[u8]>) -> Self {
        let untyped = move |value: &[u8]| Self::with_type(ctx, value, NoneType::get(ctx));
        match value.as_ref() {
            [] => Frequent::EMPTY_STRING.get(ctx, move || untyped(b"")),
            value => untyped(value),
        }
    }

    /// The attribute for a string or bytes of a type.
    #[inline]
    #[track_caller]
    pub fn with_type(ctx: &'c Context, value: impl AsRef<[u8]>, ty: impl Into<Ty<'c>>) -> Self {
        Self::unique(ctx, value.as_ref(), ty.into())
    }

    /// The string, if it is UTF-8.
    #[inline]
    pub fn as_str(self) -> Option<&'c str> {
        str::from_utf8(self.value()).ok()
    }

    /// Refuses a string with a type where the text has no room for one.
    #[inline]
    pub(in crate::builtin) fn verify_untyped(self, role: &str) -> Result<()> {
        ensure!(self.ty.isa::<NoneType>(), "{role} cannot have a type: `{}`", brief(self.node()));
        Ok(())
    }
}

impl AsRef<[u8]> for StringAttr<'_> {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self.value
    }
}

impl Print for Text<'_> {
    fn print(&self, printer: &mut Printer<'_>) {
        printer.string(self.value);
        if !self.ty.isa::<NoneType>() {
            printer.text(" : ").ty(self.ty);
        }
    }
}

pub(in crate::builtin) fn parse<'c>(parser: &mut Parser<'c>) -> Result<StringAttr<'c>> {
    let (ctx, value) = (parser.context(), parser.string()?);
    match parser.trailing_type()? {
        Some(ty) => StringAttr::unique_checked(ctx, value, ty),
        None => Ok(StringAttr::get(ctx, value)),
    }
}
