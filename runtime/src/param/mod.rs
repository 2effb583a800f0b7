//! The types that a field can have.

mod dims;
mod handle;
mod keyword;
mod list;
mod macros;
mod scalar;
mod string;
mod tuple;

use std::mem::discriminant;

pub use dims::Dims;
pub use keyword::{Flag, Flags, Keyword};

use crate::Result;
use crate::asm::{Parser, Printer};
use crate::format::Syntax;
use crate::sample::Sampler;
use crate::storage::{Adopt, KeyHasher, Node, Storable, typed};

/// What the runtime does with a field, or with a part of one.
///
/// The defaults hash and compare an enum with no fields, and leave all else to a derived type's schema.
pub trait Component<'c>: Storable + Sized + Send + Sync + 'c {
    /// The same type, borrowing for `'x`.
    type In<'x>: Component<'x>;

    /// How `print` writes it.
    const SYNTAX: Syntax;
    /// How `print_element` writes it.
    const ELEMENT: Syntax = Self::SYNTAX;

    /// Hashes the value. Floats count by their bits, handles by their address.
    #[inline]
    fn hash_key(&self, hasher: &mut KeyHasher) {
        hasher.add(&discriminant(self));
    }

    /// Whether two values are to have one handle.
    #[inline]
    fn same(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other)
    }

    /// `Clone`, which authors need not derive.
    #[must_use]
    fn copy(&self) -> Self {
        typed::copy(self)
    }

    /// Copies the value and all that it borrows, meeting its handles in the order of `children`.
    fn adopt<'x>(&self, adopt: &Adopt<'x>) -> Result<Self::In<'x>> {
        typed::adopt(self, adopt)
    }

    /// Visits the handles in the value.
    #[inline]
    fn children(&self, visit: &mut dyn FnMut(Node<'c>)) {
        typed::children(self, visit);
    }

    /// Prints the value.
    fn print(&self, printer: &mut Printer<'_>) {
        typed::print(self, printer);
    }

    /// Parses what `print` writes.
    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        typed::parse(parser)
    }

    /// Prints the value inside a list or tuple, where a list needs brackets.
    #[inline]
    fn print_element(&self, printer: &mut Printer<'_>) {
        self.print(printer);
    }

    /// Parses what `print_element` writes.
    #[inline]
    fn parse_element(parser: &mut Parser<'c>) -> Result<Self> {
        Self::parse(parser)
    }

    /// A random value.
    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        typed::sample(sampler)
    }

    /// Gives random contents to the set-once cells of a stored value, whose node is `owner`.
    #[inline]
    fn fill_cells(&self, _sampler: &mut Sampler<'c>, _owner: Node<'c>) {}
}

/// A type that a field of an attribute or type can have.
///
/// | Field | `get` takes | The accessor returns |
/// |---|---|---|
/// | integers, `bool`, `f32`, `f64`, [`Float`](crate::num::Float), handles, fieldless enums, [`Flags`] | the value | the value |
/// | `&str`, `String` | `&str` | `&str` |
/// | `&BStr`, `BString` | `&str` or bytes | `&BStr` |
/// | `&[T]`, `Vec<T>` | a slice; `&[&str]` for strings | `&[T]` |
/// | [`Dims`] | `&[i64]` | `&[i64]` |
/// | [`Int`](crate::num::Int), other types that derive `Parameter` | a reference | a reference |
/// | `Option<T>`, arrays, tuples | the same shape of the above | the same shape of the above |
///
/// Only the derives implement this trait.
///
/// ```
/// use attrium::prelude::*;
/// # attrium::dialect! { pub Demo = "demo" { attributes: [Slice] } }
///
/// #[derive(Parameter)]
/// #[attr(format = "$start `to` $end")]
/// pub struct Range { start: i64, end: i64 }
///
/// #[derive(Attribute)]
/// #[attr(mnemonic = "slice", format = params)]
/// pub struct Slice { ranges: Vec<Range> }
///
/// # fn main() {
/// let ctx = Context::new();
/// let slice = SliceAttr::get(&ctx, &[Range { start: 0, end: 4 }, Range { start: 8, end: 9 }]);
/// assert_eq!(slice.to_string(), "#demo.slice<0 to 4, 8 to 9>");
/// # }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a field of an attribute or type",
    label = "not a parameter",
    note = "a field is a number, a string, a handle such as `FooAttr<'c>`, an option, list or tuple of those, \
            or a type of your own with `#[derive(Parameter)]`"
)]
pub trait Parameter<'c>: Component<'c> {
    /// What `get` takes for the field.
    type Arg: Copy;
    /// What `get` takes for each element of a `Vec` of this type.
    type Item: 'c;
    /// What the field's accessor returns.
    type Ref;

    #[doc(hidden)]
    fn hash_arg(arg: Self::Arg, hasher: &mut KeyHasher);

    #[doc(hidden)]
    fn matches(&self, arg: Self::Arg) -> bool;

    #[doc(hidden)]
    fn from_arg(arg: Self::Arg) -> Self;

    #[doc(hidden)]
    fn item_arg(item: &'c Self::Item) -> Self::Arg;

    #[doc(hidden)]
    fn read(&'c self) -> Self::Ref;
}

/// A [`Parameter`] that is passed and returned by value.
pub trait ByValue<'c>: Component<'c> + Copy {}

#[diagnostic::do_not_recommend]
impl<'c, T: ByValue<'c>> Parameter<'c> for T {
    type Arg = Self;
    type Item = Self;
    type Ref = Self;

    #[inline]
    fn hash_arg(arg: Self, hasher: &mut KeyHasher) {
        arg.hash_key(hasher);
    }

    #[inline]
    fn matches(&self, arg: Self) -> bool {
        self.same(&arg)
    }

    #[inline]
    fn from_arg(arg: Self) -> Self {
        arg
    }

    #[inline]
    fn item_arg(item: &Self) -> Self {
        *item
    }

    #[inline]
    fn read(&self) -> Self {
        *self
    }
}

/// What `get` takes for a field of type `T`. See [`Parameter`].
pub type Arg<'c, T> = <T as Parameter<'c>>::Arg;

/// What the accessor of a field of type `T` returns. See [`Parameter`].
pub type Ref<'c, T> = <T as Parameter<'c>>::Ref;
