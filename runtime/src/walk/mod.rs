//! Visiting and replacing the attributes and types within a value, whatever their kinds.
//!
//! Neither recurses, so a value may nest to any depth, and both meet a shared part once.
//!
//! ```
//! use attrium::prelude::*;
//! use attrium::walk::{Order, Replacement, Step};
//!
//! let ctx = Context::new();
//! let attr = ctx.parse_attr("{calls = [@old, @other], entry = @old}")?;
//!
//! let mut symbols = 0;
//! attr.walk(Order::Pre, |part| {
//!     symbols += usize::from(part.dyn_cast::<SymbolRefAttr>().is_some());
//!     Step::Continue
//! });
//! assert_eq!(symbols, 2);
//!
//! let (old, new) = (ctx.symbol_attr("old"), ctx.symbol_attr("new"));
//! let renamed = attr.replace(Order::Pre, |part| match part.dyn_cast() == Some(old) {
//!     true => Replacement::with(new),
//!     false => Replacement::Continue,
//! })?;
//! assert_eq!(renamed.to_string(), "{calls = [@new, @other], entry = @new}");
//! # Ok::<(), attrium::Error>(())
//! ```

mod replace;
mod visit;

use std::fmt;

pub use replace::{Replacement, Replacer};
pub use visit::{Step, Walker};

use crate::storage::Node;
use crate::{Attr, Erased, Handle, Ty};

/// Whether a value is met before or after its parts. See the [module](self) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// A value, then its parts.
    Pre,
    /// A value's parts, then the value.
    Post,
}

/// An attribute or a type within a value. See the [module](self) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part<'c> {
    /// An attribute.
    Attr(Attr<'c>),
    /// A type.
    Ty(Ty<'c>),
}

impl<'c> Part<'c> {
    /// The part as an `H`, if it is one.
    #[inline]
    pub fn dyn_cast<H: Handle<'c>>(self) -> Option<H> {
        H::from_node(self.node())
    }

    #[inline]
    fn of(node: Node<'c>) -> Self {
        Attr::from_node(node).map_or_else(|| Self::Ty(Ty::wrap(node)), Self::Attr)
    }

    #[inline]
    fn node(self) -> Node<'c> {
        match self {
            Self::Attr(attr) => attr.node(),
            Self::Ty(ty) => ty.node(),
        }
    }
}

impl fmt::Display for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::asm::display(self.node(), f)
    }
}
