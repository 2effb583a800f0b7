//! Handles: pointers to uniqued attributes and types.

mod derived;
mod erased;
mod interface;
mod macros;

use std::fmt::{Debug, Display};
use std::hash::Hash;

pub use erased::{Attr, Erased, Ty};
pub use interface::{Caster, DynAttr, DynTy, Interface};

use crate::asm::{Parser, PrintOptions, Printer};
use crate::reflect::KindInfo;
use crate::reflect::private::Syntax;
use crate::sample::Sampler;
use crate::storage::{Node, Storable};
use crate::walk::{Order, Part, Replacement, Replacer, Step, Walker};
use crate::{Context, Error, Result};

/// What every attribute and type handle can do, whether it is derived, a view, [`Attr`] or [`Ty`].
///
/// Only the derives and [`view!`](crate::view) implement this trait.
///
/// `Display` writes the value's text. It fails where [`print_to`](Self::print_to) does, so `to_string` then panics.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let attr: Attr<'_> = UnitAttr::get(&ctx).erase();
/// assert!(attr.isa::<UnitAttr>());
/// assert_eq!(attr.kind().dialect().name(), "builtin");
/// ```
pub trait Handle<'c>: Storable + Copy + Eq + Hash + Display + Debug + Send + Sync + 'c {
    /// [`Attr`] or [`Ty`].
    type Erased: Erased<'c>;

    #[doc(hidden)]
    type In<'x>: Handle<'x>;
    /// What an error calls this handle.
    #[doc(hidden)]
    const NAME: &'static str;
    /// How the handle is written as a field.
    #[doc(hidden)]
    const SYNTAX: Syntax;

    #[doc(hidden)]
    fn node(self) -> Node<'c>;

    #[doc(hidden)]
    fn from_node(node: Node<'c>) -> Option<Self>;

    #[doc(hidden)]
    fn print_field(self, printer: &mut Printer<'_>) {
        printer.field_node(self.node(), &Self::SYNTAX);
    }

    #[doc(hidden)]
    fn parse_field(parser: &mut Parser<'c>) -> Result<Self> {
        let start = parser.position();
        let node = parser.field_node(<Self::Erased as Erased>::CLASS, &Self::SYNTAX)?;
        cast_node(node).map_err(|error| error.at(parser.span_from(start)))
    }

    #[doc(hidden)]
    fn sample_field(sampler: &mut Sampler<'c>) -> Result<Self> {
        sampler.handle()
    }

    /// Forgets the kind.
    #[inline]
    fn erase(self) -> Self::Erased {
        Erased::wrap(self.node())
    }

    /// The context that owns the value.
    #[inline]
    fn context(self) -> &'c Context {
        self.node().context()
    }

    /// The description of the value's kind.
    #[inline]
    fn kind(self) -> &'static KindInfo {
        self.node().info()
    }

    /// The value as an `H`, if it is one.
    #[inline]
    fn dyn_cast<H: Handle<'c, Erased = Self::Erased>>(self) -> Option<H> {
        H::from_node(self.node())
    }

    /// Whether the value is an `H`.
    #[inline]
    fn isa<H: Handle<'c, Erased = Self::Erased>>(self) -> bool {
        self.dyn_cast::<H>().is_some()
    }

    /// The value as an `H`.
    ///
    /// # Errors
    ///
    /// If it is none. The message names both kinds.
    #[inline]
    fn cast<H: Handle<'c, Erased = Self::Erased>>(self) -> Result<H> {
        cast_node(self.node())
    }

    /// Appends the value's text to a buffer. Unlike `Display`, this keeps the bytes of an opaque
    /// body that is not UTF-8.
    ///
    /// # Errors
    ///
    /// If the text is past [`Limits::printed_bytes`](crate::Limits). The buffer is then unchanged.
    fn print_to(self, out: &mut Vec<u8>, options: &PrintOptions) -> Result<()> {
        crate::asm::print_to(self.node(), out, options)
    }

    /// Visits the value and every attribute and type within it, each once. Returns whether `visit`
    /// stopped the walk. See [`walk`](crate::walk).
    fn walk(self, order: Order, visit: impl FnMut(Part<'c>) -> Step) -> bool {
        Walker::new(order).walk(self, visit)
    }

    /// The value with a rule applied to it and to every attribute and type within it.
    /// See [`walk`](crate::walk).
    ///
    /// # Errors
    ///
    /// Those of [`Replacer::replace`].
    fn replace(self, order: Order, rule: impl FnMut(Part<'c>) -> Replacement<'c>) -> Result<Self::Erased> {
        Replacer::new(order, rule).replace(self)
    }

    /// The value as a trait object, if its kind lists the trait under `implements`.
    /// See [`interface!`](crate::interface).
    fn interface<I: Interface + ?Sized>(self) -> Option<&'c I::Dyn<'c>> {
        interface::query::<I>(self.node())
    }
}

#[inline]
pub(crate) fn cast_node<'c, H: Handle<'c>>(node: Node<'c>) -> Result<H> {
    H::from_node(node).ok_or_else(|| wrong_kind(H::NAME, node))
}

#[cold]
pub(crate) fn wrong_kind(expected: &str, found: Node<'_>) -> Error {
    let (class, found) = (found.info().class().noun(), crate::asm::brief(found));
    Error::new(format_args!("invalid kind of {class} specified: expected {expected}, found `{found}`"))
}
