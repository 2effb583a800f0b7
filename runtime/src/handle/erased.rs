//! Handles of any kind.

use std::fmt;

use attrium_macros::Storable;

use super::Handle;
use crate::reflect::private::Syntax;
use crate::reflect::{Class, KindInfo};
use crate::storage::Node;

mod sealed {
    pub trait Sealed {}
}

/// [`Attr`] or [`Ty`]: a handle that may be of any kind.
///
/// ```
/// use attrium::{Erased, Handle};
///
/// fn mnemonic<'c>(value: impl Erased<'c>) -> &'static str {
///     value.kind().mnemonic()
/// }
///
/// let ctx = attrium::Context::new();
/// assert_eq!(mnemonic(ctx.parse_type("none")?), "none");
/// # Ok::<(), attrium::Error>(())
/// ```
pub trait Erased<'c>: Handle<'c, Erased = Self> + sealed::Sealed {
    #[doc(hidden)]
    const CLASS: Class;

    #[doc(hidden)]
    fn wrap(node: Node<'c>) -> Self;
}

/// An attribute of any kind. Every attribute handle converts into it.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let attr: Attr<'_> = UnitAttr::get(&ctx).into();
/// assert_eq!(attr.dyn_cast::<UnitAttr>(), Some(UnitAttr::get(&ctx)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Storable)]
pub struct Attr<'c>(Node<'c>);

/// A type of any kind. Every type handle converts into it.
///
/// ```
/// use attrium::prelude::*;
///
/// let ctx = Context::new();
/// let ty: Ty<'_> = ctx.parse_type("none")?;
/// assert!(ty.isa::<NoneType>());
/// # Ok::<(), attrium::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Storable)]
pub struct Ty<'c>(Node<'c>);

impl<'c> Attr<'c> {
    /// The attribute's type, if its kind has a self type: `i32` for `1 : i32`.
    #[inline]
    pub fn ty(self) -> Option<Ty<'c>> {
        self.kind().self_type(self.0)
    }
}

impl KindInfo {
    #[inline]
    pub(crate) fn self_type<'c>(&self, node: Node<'c>) -> Option<Ty<'c>> {
        self.type_node(node).map(Ty)
    }
}

macro_rules! erased_handle {
    ($name:ident, $class:expr, $noun:literal, $syntax:expr) => {
        impl sealed::Sealed for $name<'_> {}

        impl<'c> Erased<'c> for $name<'c> {
            const CLASS: Class = $class;

            #[inline]
            fn wrap(node: Node<'c>) -> Self {
                Self(node)
            }
        }

        impl<'c> Handle<'c> for $name<'c> {
            type Erased = Self;
            type In<'x> = $name<'x>;
            const NAME: &'static str = $noun;
            const SYNTAX: Syntax = $syntax;

            #[inline]
            fn node(self) -> Node<'c> {
                self.0
            }

            #[inline]
            fn from_node(node: Node<'c>) -> Option<Self> {
                (node.info().class() == $class).then_some(Self(node))
            }
        }

        impl fmt::Display for $name<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                crate::asm::display(self.0, f)
            }
        }

        impl fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                crate::asm::display(self.0, f)
            }
        }
    };
}

erased_handle!(Attr, Class::Attribute, "an attribute", Syntax::ATTRIBUTE);
erased_handle!(Ty, Class::Type, "a type", Syntax::TYPE);
