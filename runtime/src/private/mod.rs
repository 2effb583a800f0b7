//! What generated code uses. None of it is covered by semantic versioning.

pub mod dictionary;
pub mod gate;

pub use attrium_macros::Storable;

pub use self::gate::Checked;
pub use crate::asm::display;
pub use crate::format::{Element, Message, Start, Syntax, blame_field, check, refuse};
pub use crate::handle::Caster;
pub use crate::ir::private as op;
pub use crate::param::{ByValue, Sampler, Value};
pub use crate::reflect::private::*;
pub use crate::storage::{
    Adopt, Draft, Interned, KeyHasher, Kind, Member, Node, Schema, Storable, Uniqued, Visit, find, intern, intern_case,
    intern_parameter,
};

use crate::asm::Parser;
use crate::builtin::NoneType;
use crate::handle::cast_node;
use crate::{BStr, Context, Error, Flags, Handle, Result, Scratch, bail};

/// A function that `verify = ...` can name. `Form` tells its two signatures apart.
#[diagnostic::on_unimplemented(
    message = "this function is not a verifier",
    label = "wrong signature",
    note = "a verifier is `fn(&self) -> attrium::Result<()>`, or `fn(&self, ctx: &Context) -> attrium::Result<()>`"
)]
pub trait Verifier<'v, 'c, T, Form> {
    /// Calls it.
    fn verify(self, value: &'v T, context: &'c Context) -> Result<()>;
}

#[diagnostic::do_not_recommend]
impl<'v, T: 'v, F: FnOnce(&'v T) -> Result<()>> Verifier<'v, '_, T, ()> for F {
    fn verify(self, value: &'v T, _: &Context) -> Result<()> {
        self(value)
    }
}

#[diagnostic::do_not_recommend]
impl<'v, 'c, T: 'v, F: FnOnce(&'v T, &'c Context) -> Result<()>> Verifier<'v, 'c, T, Context> for F {
    fn verify(self, value: &'v T, context: &'c Context) -> Result<()> {
        self(value, context)
    }
}

/// A function that `normalize = ...` can name. `Form` tells its two signatures apart.
#[diagnostic::on_unimplemented(
    message = "this function is not a normaliser",
    label = "wrong signature",
    note = "a normaliser is `fn(&mut self)`, or `fn(&mut self, scratch: &'c attrium::Scratch<'c>)`"
)]
pub trait Normalizer<'v, 'c, T, Form> {
    /// Calls it.
    fn normalize(self, value: &'v mut T, scratch: &'c Scratch<'c>);
}

#[diagnostic::do_not_recommend]
impl<'v, T: 'v, F: FnOnce(&'v mut T)> Normalizer<'v, '_, T, ()> for F {
    fn normalize(self, value: &'v mut T, _: &Scratch<'_>) {
        self(value);
    }
}

#[diagnostic::do_not_recommend]
impl<'v, 'c, T: 'v, F: FnOnce(&'v mut T, &'c Scratch<'c>)> Normalizer<'v, 'c, T, Context> for F {
    fn normalize(self, value: &'v mut T, scratch: &'c Scratch<'c>) {
        self(value, scratch);
    }
}

/// A function that `type_with = ...` can name.
#[diagnostic::on_unimplemented(
    message = "this function does not give an attribute's type",
    label = "wrong signature",
    note = "it is `fn(&self, ctx: &'c Context) -> Ty<'c>`, or returns the handle of a type"
)]
pub trait TypeRule<'c, T> {
    /// Calls it on the value of `node`.
    fn ty(self, value: &'c T, node: Node<'c>) -> crate::Ty<'c>;
}

#[diagnostic::do_not_recommend]
impl<'c, T: 'c, H: Into<crate::Ty<'c>>, F: FnOnce(&'c T, &'c Context) -> H> TypeRule<'c, T> for F {
    fn ty(self, value: &'c T, node: Node<'c>) -> crate::Ty<'c> {
        self(value, node.context()).into()
    }
}

/// The value of `get`, which has no way to return an error.
#[inline]
#[track_caller]
pub fn or_panic<H>(result: Result<H>) -> H {
    match result {
        Ok(handle) => handle,
        Err(error) => fail(&error),
    }
}

#[cold]
#[track_caller]
fn fail(error: &Error) -> ! {
    panic!("{error}")
}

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

/// The default of a self type.
pub fn no_type(context: &Context) -> crate::Ty<'_> {
    NoneType::get(context).into()
}

/// The `: type` after the body that is being parsed, which is `none` if it is left out.
pub fn self_type<'c, H: Handle<'c>>(parser: &Parser<'c>) -> Result<H> {
    cast_node(parser.self_type().unwrap_or_else(|| no_type(parser.context())).node())
}

/// Parses a builtin whose kind the builtin parser tells from the text.
pub fn parse_builtin<'c, K: Kind<Stored<'c>: Value<'c>>>(parser: &mut Parser<'c>) -> Result<K::Stored<'c>> {
    let info = K::INFO;
    match Interned::<K>::from_node(parser.field_node(info.class(), &info.syntax())?) {
        Some(parsed) => Ok(parsed.value().copy()),
        None => bail!("expected {}", info.handle_name()),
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
