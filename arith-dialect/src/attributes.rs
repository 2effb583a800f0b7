//! The flags that arith operations carry.

use attrium::prelude::*;

/// The liberties that a float operation may take.
///
/// ```
/// use attrium_arith::{FastMath, FastMathAttr};
///
/// let ctx = attrium::Context::new();
/// assert!(FastMathAttr::get(&ctx, FastMath::Fast).value().contains(FastMath::Nsz));
/// ```
#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(mnemonic = "fastmath", flags, separator = ",", primary_groups, rename_all = "lowercase")]
#[non_exhaustive]
pub enum FastMath {
    /// None: IEEE 754 holds.
    None = 0,
    /// Operations may be regrouped.
    Reassoc = 1 << 0,
    /// No operand or result is a NaN.
    Nnan = 1 << 1,
    /// No operand or result is infinite.
    Ninf = 1 << 2,
    /// The sign of a zero does not matter.
    Nsz = 1 << 3,
    /// A division may become a multiplication by the reciprocal.
    Arcp = 1 << 4,
    /// Operations may be fused, with one rounding for all.
    Contract = 1 << 5,
    /// Functions may be approximated.
    Afn = 1 << 6,
    /// All of the above.
    Fast = (1 << 7) - 1,
}

/// The ways in which an integer operation promises not to wrap. If it does, its result is poison.
///
/// ```
/// use attrium_arith::{Overflow, OverflowAttr};
///
/// let ctx = attrium::Context::new();
/// let flags = OverflowAttr::get(&ctx, Overflow::Nuw | Overflow::Nsw);
/// assert_eq!(flags.to_string(), "#arith.overflow<nsw, nuw>");
/// ```
#[derive(Attribute, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[attr(mnemonic = "overflow", flags, separator = ", ", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Overflow {
    /// None: the result wraps.
    None = 0,
    /// No signed wrap.
    Nsw = 1 << 0,
    /// No unsigned wrap.
    Nuw = 1 << 1,
}
