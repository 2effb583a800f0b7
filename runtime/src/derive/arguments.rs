//! From what constructors and builders are given to the values of fields.

use crate::{BStr, Error, Flags, Result};

/// The value of a field that has no default.
#[inline]
pub fn required<T>(value: Option<T>, field: &str) -> Result<T> {
    match value {
        Some(value) => Ok(value),
        None => Err(Error::missing_field(field)),
    }
}

/// A `&str` or bytes, as a byte string.
#[inline]
pub fn byte_string(text: &(impl AsRef<[u8]> + ?Sized)) -> &BStr {
    BStr::new(text)
}

/// What `default = ...` can be for a field of type `T`, where that takes more than one type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the default of a `{T}`",
    label = "wrong type",
    note = "write a string for a byte string, and cases such as `Bits::A | Bits::B` for a bit set"
)]
pub trait DefaultFor<T> {
    /// The default.
    fn convert(self) -> T;
}

#[diagnostic::do_not_recommend]
impl<'a, S: AsRef<[u8]> + ?Sized> DefaultFor<&'a BStr> for &'a S {
    #[inline]
    fn convert(self) -> &'a BStr {
        BStr::new(self)
    }
}

#[diagnostic::do_not_recommend]
impl<F, S: Into<Flags<F>>> DefaultFor<Flags<F>> for S {
    #[inline]
    fn convert(self) -> Flags<F> {
        self.into()
    }
}

/// The error of a builder that lacks a field.
pub fn missing_field(field: &str) -> Error {
    Error::missing_field(field)
}

/// The `Debug` of a builder.
pub fn debug_builder(name: &str, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
    f.debug_struct(name).finish_non_exhaustive()
}
