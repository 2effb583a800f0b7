//! The signatures that an author's verifier, normaliser and type rule may have.

use crate::storage::Node;
use crate::{Context, Result, Scratch};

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
