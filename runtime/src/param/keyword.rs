//! Fieldless enums, and sets of their cases, as fields.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{ByValue, Component};
use crate::asm::{Parser, Printer};
use crate::format::{Syntax, flag_names, parse_flags, print_flags};
use crate::reflect::private::{FlagStyle, Grammar};
use crate::sample::Sampler;
use crate::{__stored_by_key, Result};

/// A derived enum whose cases carry no data. Only the derives implement this trait.
///
/// ```
/// use attrium::prelude::*;
///
/// #[derive(Parameter, Clone, Copy, Debug, PartialEq)]
/// #[attr(rename_all = "lowercase")]
/// enum Element { Bf16 = 8, F16 = 9 }
///
/// assert_eq!((Element::F16.keyword(), Element::F16.number()), ("f16", 9));
/// assert_eq!(Element::from_keyword("bf16"), Element::from_number(8));
/// ```
pub trait Keyword: Copy + Send + Sync + 'static {
    /// Every case, as declared.
    const ALL: &'static [Self];

    #[doc(hidden)]
    const GRAMMAR: &'static Grammar;

    /// The case's position in [`ALL`](Self::ALL).
    fn position(self) -> usize;

    /// The case's name in assembly text.
    fn keyword(self) -> &'static str {
        Self::GRAMMAR.cases[self.position()].keyword
    }

    /// The case's discriminant.
    #[inline]
    fn number(self) -> i128 {
        Self::GRAMMAR.cases[self.position()].number
    }

    /// The case with a given keyword or alias.
    fn from_keyword(keyword: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|case| case.keyword() == keyword || Self::GRAMMAR.cases[case.position()].aliases.contains(&keyword))
    }

    /// The case with a given discriminant.
    fn from_number(number: impl Into<i128>) -> Option<Self> {
        let number = number.into();
        Self::ALL.iter().copied().find(|case| case.number() == number)
    }
}

/// An enum with `#[attr(flags)]`, whose discriminants are bits. See [`Flags`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an enum of flags; derive `Parameter` for it, with `#[attr(flags)]`",
    label = "not a bit set"
)]
pub trait Flag: Keyword {
    #[doc(hidden)]
    const STYLE: FlagStyle;
}

/// A set of the cases of an enum with `#[attr(flags)]`.
///
/// A case with no bits names the empty set, and one with several names a group.
///
/// ```
/// use attrium::prelude::*;
///
/// #[derive(Parameter, Clone, Copy)]
/// #[attr(flags, rename_all = "lowercase")]
/// enum Access { None = 0, Read = 1, Write = 2 }
///
/// let access: Flags<Access> = Access::Read | Access::Write;
/// assert!(access.contains(Access::Write));
/// assert_eq!((access - Access::Read).bits(), 2);
/// assert_eq!(format!("{access:?}"), "read | write");
/// ```
#[derive(attrium_macros::Storable)]
#[repr(transparent)]
pub struct Flags<F>(u64, PhantomData<F>);

impl<F: Flag> Flags<F> {
    /// The set with no bits.
    pub const EMPTY: Self = Self(0, PhantomData);

    /// The set with every bit that a case names.
    pub fn all() -> Self {
        F::ALL.iter().copied().collect()
    }

    /// The set with these bits, if cases name all of them.
    pub fn from_bits(bits: u64) -> Option<Self> {
        (bits & !Self::all().0 == 0).then_some(Self(bits, PhantomData))
    }

    /// The bits.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether no bit is set.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether every bit of `other` is set.
    #[inline]
    pub fn contains(self, other: impl Into<Self>) -> bool {
        (other.into() - self).is_empty()
    }

    /// The cases of one bit that are set, as declared.
    pub fn iter(self) -> impl Iterator<Item = F> {
        F::ALL.iter().copied().filter(move |case| case.number().count_ones() == 1 && self.contains(*case))
    }

    pub(crate) fn parse_as(parser: &mut Parser<'_>, style: FlagStyle) -> Result<Self> {
        Ok(Self(parse_flags(parser, F::GRAMMAR, style)?, PhantomData))
    }

    pub(crate) fn print_as(self, printer: &mut Printer<'_>, style: FlagStyle) {
        print_flags(printer, F::GRAMMAR, style, self.0);
    }
}

impl<F: Flag> From<F> for Flags<F> {
    #[inline]
    fn from(case: F) -> Self {
        Self(case.number() as u64, PhantomData)
    }
}

impl<F: Flag> FromIterator<F> for Flags<F> {
    fn from_iter<I: IntoIterator<Item = F>>(cases: I) -> Self {
        cases.into_iter().fold(Self::EMPTY, |set, case| set | case)
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<F: Flag, Other: Into<Self>> $trait<Other> for Flags<F> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Other) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits, PhantomData)
            }
        }
    };
}

operator!(BitOr, bitor, |a, b| a | b);
operator!(BitAnd, bitand, |a, b| a & b);
operator!(Sub, sub, |a, b| a & !b);

impl<F: Flag, Other: Into<Self>> BitOrAssign<Other> for Flags<F> {
    fn bitor_assign(&mut self, other: Other) {
        *self = *self | other;
    }
}

impl<F: Flag> Default for Flags<F> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<F> Clone for Flags<F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F> Copy for Flags<F> {}

impl<F> PartialEq for Flags<F> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<F> Eq for Flags<F> {}

impl<F> Hash for Flags<F> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<F: Flag> fmt::Debug for Flags<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() { f.write_str("(empty)") } else { f.write_str(&flag_names(F::GRAMMAR, self.0).join(" | ")) }
    }
}

impl<'c, F: Flag> Component<'c> for Flags<F> {
    const SYNTAX: Syntax = Syntax::Flags(F::GRAMMAR, F::STYLE);

    __stored_by_key!(|flags| flags.0);

    fn print(&self, printer: &mut Printer<'_>) {
        self.print_as(printer, F::STYLE);
    }

    fn parse(parser: &mut Parser<'c>) -> Result<Self> {
        Self::parse_as(parser, F::STYLE)
    }

    fn sample(sampler: &mut Sampler<'c>) -> Result<Self> {
        Ok(Self(sampler.flags(F::GRAMMAR.cases), PhantomData))
    }
}

impl<'c, F: Flag> ByValue<'c> for Flags<F> {}

/// Makes a fieldless enum, which implements `Keyword`, a parameter.
#[doc(hidden)]
#[macro_export]
macro_rules! __keyword_parameter {
    ($name:ident where $checked:ty) => {
        impl<'c> $crate::__private::Component<'c> for $name
        where
            $checked: ::core::marker::Copy,
        {
            type In<'__x> = Self;
            const SYNTAX: $crate::__private::Syntax =
                $crate::__private::Syntax::Grammar(<Self as $crate::Keyword>::GRAMMAR);

            #[inline]
            fn copy(&self) -> Self {
                *self
            }

            #[inline]
            fn adopt(&self, _: &$crate::__private::Adopt<'_>) -> $crate::Result<Self> {
                ::core::result::Result::Ok(*self)
            }
        }

        impl<'c> $crate::__private::ByValue<'c> for $name where $checked: ::core::marker::Copy {}
    };
}
